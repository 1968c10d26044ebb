import { ConceptPicker } from '../concept/concept-picker.tsx';
import { setParams } from '../routing/route.ts';
import { type Choice, Select } from '../ui/fields.tsx';
import { counted, keysOf } from '../ui/format.ts';
import { CATEGORY_NAMES, CONTEXT_NAMES, VERBS } from '../ui/wording.ts';
import { DRAWN_CATEGORIES } from './look.ts';
import { useGraphSettings } from './settings.ts';

const PREDICATES = keysOf(VERBS).map((predicate): Choice => [predicate, VERBS[predicate].asserted]);
const CATEGORIES = DRAWN_CATEGORIES.map((category): Choice => [category, CATEGORY_NAMES[category]]);
const KINDS = (['CONDITION', 'PRIOR_TREATMENT', 'CO_TREATMENT', 'TREATMENT', 'SYMPTOM'] as const).map(
  (kind): Choice => [kind, CONTEXT_NAMES[kind]],
);

/** The usual steps, and whatever the address holds. */
const steps = (usual: number[], present: number, noun: string): Choice[] =>
  [...new Set([...usual, present])].sort((a, b) => a - b).map((step) => [String(step), counted(step, noun)]);

export function Filters({ collection }: { collection: string }) {
  const { predicate, category, context, support, links } = useGraphSettings();
  const set = (name: string) => (value: string) => setParams({ [name]: value });
  return (
    <div className="controls filters">
      <ConceptPicker collection={collection} label="Start from" placeholder="Search" onPick={set('node')} />
      <Select label="Predicate" none="Any" value={predicate} choices={PREDICATES} onChange={set('predicate')} />
      <Select label="Category" none="Any" value={category} choices={CATEGORIES} onChange={set('category')} />
      <ConceptPicker
        collection={collection}
        label="Context"
        placeholder="Any"
        value={context?.concept}
        onPick={set('context')}
        onClear={() => setParams({ context: null, kind: null })}
      />
      {context && <Select label="Its role" none="Any" value={context.kind} choices={KINDS} onChange={set('kind')} />}
      <Select
        label="Least support"
        value={support}
        choices={steps([1, 2, 3, 5, 10, 25, 50, 100], support, 'report')}
        onChange={set('support')}
      />
      <Select
        label="Per concept"
        value={links}
        choices={steps([8, 15, 30, 60], links, 'link')}
        onChange={set('links')}
      />
    </div>
  );
}

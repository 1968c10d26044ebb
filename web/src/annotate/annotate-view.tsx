import { useQuery } from '@tanstack/react-query';
import { ArrowRight, PencilLine } from 'lucide-react';
import { useState } from 'react';
import { Annotation } from '../annotation/annotation.tsx';
import { ExtractDocument } from '../api/generated/operations.ts';
import { apiQuery } from '../api/hooks.ts';
import { storedDraft } from '../api/tab-storage.ts';
import { to } from '../routing/addresses.ts';
import { keyParam, setParams, useRoute } from '../routing/route.ts';
import { keysOf } from '../ui/format.ts';
import { PageHead } from '../ui/page-head.tsx';
import { Loaded } from '../ui/states.tsx';
import { useSettled } from '../ui/use-settled.ts';
import { EXAMPLES } from './examples.ts';
import { Settings, useSettings } from './settings.tsx';
import { TextForm } from './text-form.tsx';

const OWN = 'own';

/** More might not fit the tab's storage, and the server refuses far less. */
const LONGEST_KEPT = 1_000_000;

function Result({ text, onEdit }: { text: string; onEdit: () => void }) {
  const { strategy, threshold } = useSettings();
  const query = useQuery({
    ...apiQuery(ExtractDocument, { text, strategy, threshold: useSettled(threshold) }),
    placeholderData: (previous) => previous,
    // Each extraction counts towards the tenant's quota.
    staleTime: Infinity,
  });
  const edit = (
    <button type="button" className="button small" onClick={onEdit}>
      <PencilLine /> Edit
    </button>
  );
  return (
    <div className="stack" aria-busy={query.isFetching}>
      <Loaded query={query}>{({ extract }) => <Annotation text={text} {...extract} actions={edit} />}</Loaded>
      {query.error && <div>{edit}</div>}
    </div>
  );
}

export function AnnotateView() {
  const source = useRoute().params.get('text');
  const example = source === OWN ? undefined : (keyParam(source, EXAMPLES) ?? 'story');
  const [draft, setDraft] = useState(storedDraft.read);
  const [isEditing, setIsEditing] = useState(false);
  const text = example ? EXAMPLES[example].text : draft;

  function write(typed: string) {
    setDraft(typed);
    setIsEditing(true);
    storedDraft.write(typed.length <= LONGEST_KEPT ? typed : '');
  }
  function edit(initial: string) {
    write(initial);
    setParams({ text: OWN });
  }

  return (
    <>
      <PageHead
        view="Annotate"
        title="From a patient’s words to a knowledge graph"
        actions={
          <a className="button" href={to.collections()}>
            Explore many posts <ArrowRight />
          </a>
        }
      >
        Anamnesis finds the treatments, conditions and symptoms in a post, gives each its medical codes, and works out
        how they relate: what helped, what caused what, and in which circumstances.
      </PageHead>
      <div className="controls spread">
        <fieldset className="field">
          <legend>Try a fictional example, or your own text</legend>
          <div className="choices">
            {keysOf(EXAMPLES).map((name) => (
              <button
                key={name}
                type="button"
                aria-pressed={name === example}
                onClick={() => setParams({ text: name })}
              >
                {EXAMPLES[name].name}
              </button>
            ))}
            <button type="button" aria-pressed={!example} onClick={() => edit(draft)}>
              <PencilLine /> Your own text
            </button>
          </div>
        </fieldset>
        <Settings />
      </div>
      {!example && (isEditing || !draft) ? (
        <TextForm text={draft} onChange={write} onAnnotate={() => setIsEditing(false)} />
      ) : (
        <Result key={text} text={text} onEdit={() => edit(text)} />
      )}
    </>
  );
}

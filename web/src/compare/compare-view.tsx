import { ComparedTreatmentDocument, type ComparedTreatmentQuery } from '../api/generated/operations.ts';
import { useApi } from '../api/hooks.ts';
import { ConceptPicker } from '../concept/concept-picker.tsx';
import { ConditionSelect, useCondition } from '../concept/condition-select.tsx';
import { useConceptName } from '../concept/use-concept-name.ts';
import { filterOf, takenFor } from '../evidence/claim.ts';
import { ReportsNote } from '../evidence/count.tsx';
import { setParams, useRoute } from '../routing/route.ts';
import { PageHead } from '../ui/page-head.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Comparison, type Side } from './comparison.tsx';

function useTreatment(collection: string, param: 'a' | 'b') {
  const id = useRoute().params.get(param) || undefined;
  const condition = useCondition();
  const variables = { collection, id: id!, condition, filter: filterOf({ context: takenFor(condition) }) };
  const query = useApi(ComparedTreatmentDocument, variables, { enabled: id !== undefined });
  return { param, id, query, name: useConceptName(collection, id) ?? '' };
}

type Treatment = ComparedTreatmentQuery & { readonly name: string };

function Comparisons({ collection, treatments }: { collection: string; treatments: readonly Treatment[] }) {
  const condition = useCondition();
  const context = takenFor(condition);
  const sides = (list: 'outcomes' | 'sideEffects' | 'withdrawal'): Side[] =>
    treatments.map((treatment) => ({
      name: treatment.name,
      list: treatment[list],
      base: condition ? (treatment.outcomes.nodes[0]?.documentCount ?? 0) : treatment.conceptDocuments.totalCount,
    }));
  const hint = `Each bar is a share of the posts that ${condition ? 'take that treatment for this' : 'mention that treatment'}.`;
  return (
    <div className="stack" key={condition}>
      <Comparison collection={collection} title="Did it help?" sides={sides('outcomes')} first={4} />
      <Comparison
        collection={collection}
        title="Side effects"
        hint={hint}
        sides={sides('sideEffects')}
        context={context}
        first={10}
      />
      <Comparison
        collection={collection}
        title="Withdrawal effects"
        hint={hint}
        sides={sides('withdrawal')}
        context={context}
        first={6}
      />
    </div>
  );
}

export function CompareView({ collection }: { collection: string }) {
  const a = useTreatment(collection, 'a');
  const b = useTreatment(collection, 'b');
  const uses = [a, b].flatMap(({ query }) => query.data?.uses.nodes ?? []);
  return (
    <>
      <PageHead view="Compare" title="Two treatments side by side" />
      <div className="controls">
        {[a, b].map(({ param, id }) => (
          <ConceptPicker
            key={param}
            collection={collection}
            label={param === 'a' ? 'First treatment' : 'Second treatment'}
            placeholder="Search"
            type="TREATMENT"
            value={id}
            onPick={(picked) => setParams({ [param]: picked })}
          />
        ))}
        <ConditionSelect collection={collection} uses={uses.toSorted((x, y) => y.documentCount - x.documentCount)} />
      </div>
      <ReportsNote />
      {a.id && b.id ? (
        <Loaded query={a.query}>
          {(first) => (
            <Loaded query={b.query}>
              {(second) => (
                <Comparisons
                  collection={collection}
                  treatments={[
                    { ...first, name: a.name },
                    { ...second, name: b.name },
                  ]}
                />
              )}
            </Loaded>
          )}
        </Loaded>
      ) : (
        <Empty title="Choose two treatments">Their outcomes, side effects and withdrawal effects appear here.</Empty>
      )}
    </>
  );
}

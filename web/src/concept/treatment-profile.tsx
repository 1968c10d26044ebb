import { AssociationsDocument, TreatmentProfileDocument } from '../api/generated/operations.ts';
import { useApi } from '../api/hooks.ts';
import { filterOf, takenFor } from '../evidence/claim.ts';
import { ReportsNote } from '../evidence/count.tsx';
import { Loaded } from '../ui/states.tsx';
import { ConditionSelect, useCondition } from './condition-select.tsx';
import { Doses } from './doses.tsx';
import { Ranking } from './ranking.tsx';
import { Verdict } from './verdict.tsx';

export function TreatmentProfile({ collection, id, isFactor }: { collection: string; id: string; isFactor: boolean }) {
  const condition = useCondition();
  const context = takenFor(condition);
  const profile = useApi(TreatmentProfileDocument, { collection, id, filter: filterOf({ context }) });
  const uses = useApi(AssociationsDocument, { collection, subject: id, predicate: 'TREATS', first: 50 });
  // A relation between two treatments holds no condition in its context, so it cannot be narrowed by one.
  const unnarrowed = condition && 'Whatever it was taken for.';

  return (
    <>
      <div className="controls">
        <ConditionSelect collection={collection} uses={uses.data?.associations.nodes ?? []} />
        <ReportsNote />
      </div>
      {condition && <Verdict collection={collection} id={id} condition={condition} />}
      <Loaded query={profile}>
        {(data) => (
          <div className="panels" key={condition}>
            <Ranking
              collection={collection}
              title={condition ? 'Also taken for' : 'Taken for'}
              head={data.takenFor}
              claim={{ subject: id, predicate: 'TREATS', context }}
              minor={isFactor}
            />
            <Ranking
              collection={collection}
              title={isFactor ? 'Brings on' : 'Side effects'}
              head={data.sideEffects}
              claim={{ subject: id, predicate: 'CAUSES', context }}
            />
            <Ranking
              collection={collection}
              title="Withdrawal effects"
              head={data.withdrawal}
              claim={{ subject: id, predicate: 'CAUSES_ON_STOPPING', context }}
              minor={isFactor}
            />
            <Ranking
              collection={collection}
              title="Switched from"
              hint={unnarrowed}
              head={data.switchedFrom}
              claim={{ object: id, predicate: 'FOLLOWED_BY' }}
              minor={isFactor}
            />
            <Ranking
              collection={collection}
              title="Switched to"
              hint={unnarrowed}
              head={data.switchedTo}
              claim={{ subject: id, predicate: 'FOLLOWED_BY' }}
              minor={isFactor}
            />
            {!isFactor && <Doses collection={collection} id={id} condition={condition} />}
            <Ranking
              collection={collection}
              title="Combined with"
              hint={unnarrowed}
              head={data.combinedWith}
              claim={{ subject: id, predicate: 'COMBINED_WITH' }}
              minor
            />
            <Ranking
              collection={collection}
              title="Makes worse"
              head={data.worsens}
              claim={{ subject: id, predicate: 'AFFECTS', context }}
              minor
            />
          </div>
        )}
      </Loaded>
    </>
  );
}

import { ConditionProfileDocument } from '../api/generated/operations.ts';
import { useApi } from '../api/hooks.ts';
import { ReportsNote } from '../evidence/count.tsx';
import { Loaded } from '../ui/states.tsx';
import { Ranking } from './ranking.tsx';

export function ConditionProfile({
  collection,
  id,
  isDisease,
}: {
  collection: string;
  id: string;
  isDisease: boolean;
}) {
  const profile = useApi(ConditionProfileDocument, { collection, id });
  return (
    <>
      <ReportsNote />
      <Loaded query={profile}>
        {(data) => (
          <div className="panels">
            <Ranking
              collection={collection}
              title="Treatments"
              head={data.treatments}
              claim={{ object: id, predicate: 'TREATS' }}
            />
            <Ranking
              collection={collection}
              title="Symptoms"
              head={data.symptoms}
              claim={{ subject: id, predicate: 'HAS_SYMPTOM' }}
              minor={!isDisease}
            />
            <Ranking
              collection={collection}
              title="Triggers and causes"
              head={data.triggers}
              claim={{ object: id, predicate: 'CAUSES' }}
            />
            <Ranking
              collection={collection}
              title="Symptom of"
              head={data.symptomOf}
              claim={{ object: id, predicate: 'HAS_SYMPTOM' }}
              minor
            />
            <Ranking
              collection={collection}
              title="Made worse by"
              head={data.worsenedBy}
              claim={{ object: id, predicate: 'AFFECTS' }}
              minor
            />
            <Ranking
              collection={collection}
              title="Comes on after stopping"
              head={data.afterStopping}
              claim={{ object: id, predicate: 'CAUSES_ON_STOPPING' }}
              minor
            />
            <Ranking
              collection={collection}
              title="Leads to"
              head={data.leadsTo}
              claim={{ subject: id, predicate: 'CAUSES' }}
              minor
            />
          </div>
        )}
      </Loaded>
    </>
  );
}

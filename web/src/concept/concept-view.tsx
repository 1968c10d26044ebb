import { Columns2, Waypoints } from 'lucide-react';
import { type ConceptFactsFragment, ConceptPageDocument } from '../api/generated/operations.ts';
import { useApi } from '../api/hooks.ts';
import { Count } from '../evidence/count.tsx';
import { to } from '../routing/addresses.ts';
import { navigate } from '../routing/route.ts';
import { counted } from '../ui/format.ts';
import { NotFound } from '../ui/not-found.tsx';
import { PageHead } from '../ui/page-head.tsx';
import { Loaded } from '../ui/states.tsx';
import { TypeIcon } from '../ui/type-icon.tsx';
import { TYPE_NAMES } from '../ui/wording.ts';
import { ConceptFacts } from './concept-facts.tsx';
import { ConditionProfile } from './condition-profile.tsx';
import { useCondition } from './condition-select.tsx';
import { TestProfile } from './test-profile.tsx';
import { TreatmentProfile } from './treatment-profile.tsx';

interface Props {
  readonly collection: string;
  readonly concept: ConceptFactsFragment;
}

function Profile({ collection, concept: { id, types } }: Props) {
  const [type] = types;
  if (type === 'TEST') return <TestProfile collection={collection} id={id} />;
  if (type === 'DISEASE' || type === 'SYMPTOM')
    return <ConditionProfile collection={collection} id={id} isDisease={types.includes('DISEASE')} />;
  return <TreatmentProfile collection={collection} id={id} isFactor={!types.includes('TREATMENT')} />;
}

function ConceptPage({ collection, concept, postCount }: Props & { postCount: number }) {
  const { id, name, types } = concept;
  const comparison = to.compare(collection, { a: id, for: useCondition() });
  return (
    <>
      <PageHead
        view="Concept"
        title={name}
        actions={
          <>
            {types.includes('TREATMENT') && (
              <a className="button" href={comparison}>
                <Columns2 /> Compare with…
              </a>
            )}
            <a className="button" href={to.graph(collection, id)}>
              <Waypoints /> See its graph
            </a>
          </>
        }
      >
        <TypeIcon type={types[0]} /> {types.map((type) => TYPE_NAMES[type]).join(', ') || 'Concept'} · mentioned in{' '}
        <Count className="unbroken" count={postCount} claim={{ mentioned: id }} of={name}>
          {counted(postCount, 'post')}
        </Count>
      </PageHead>
      <details>
        <summary>Codes, parents and synonyms</summary>
        <ConceptFacts concept={concept} onParent={(parent) => navigate(to.concept(collection, parent.id))} />
      </details>
      <Profile collection={collection} concept={concept} />
    </>
  );
}

export function ConceptView({ collection, id }: { collection: string; id: string }) {
  const query = useApi(ConceptPageDocument, { collection, id });
  return (
    <Loaded query={query}>
      {({ concept, conceptDocuments }) =>
        concept ? (
          <ConceptPage collection={collection} concept={concept} postCount={conceptDocuments.totalCount} />
        ) : (
          <NotFound what="concept" />
        )
      }
    </Loaded>
  );
}

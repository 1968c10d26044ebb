import { useMay } from '../access/viewer.ts';
import { refresh } from '../api/cache.ts';
import {
  type ConceptCountsFragment,
  DeleteCollectionDocument,
  type MentionType,
  OverviewDocument,
  type OverviewQuery,
} from '../api/generated/operations.ts';
import { useApi } from '../api/hooks.ts';
import { hasCode, request } from '../api/request.ts';
import { Bar, BarRow } from '../concept/bars.tsx';
import { ConceptLink } from '../concept/concept-link.tsx';
import { Count, ReportsNote } from '../evidence/count.tsx';
import { to } from '../routing/addresses.ts';
import { navigate } from '../routing/route.ts';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { formatNumber } from '../ui/format.ts';
import { NotFound } from '../ui/not-found.tsx';
import { PageHead } from '../ui/page-head.tsx';
import { Panel } from '../ui/panel.tsx';
import { Empty, Loaded } from '../ui/states.tsx';

function Figures({ documentCount, figures }: NonNullable<OverviewQuery['collection']>) {
  const shown = {
    Documents: documentCount,
    Concepts: figures.conceptCount,
    Statements: figures.relationCount,
    'Links in the graph': figures.associationCount,
  };
  return (
    <dl className="figures panel">
      {Object.entries(shown).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface ListProps extends ConceptCountsFragment {
  readonly collection: string;
  readonly title: string;
  readonly type: MentionType;
}

/** Sorted by a concept's own type, not its mentions': insomnia is tagged two ways, and its count must cover both. */
function MostMentioned({ collection, title, type, nodes }: ListProps) {
  const rows = nodes.filter(({ concept }) => concept.types[0] === type).slice(0, 12);
  return (
    <Panel title={title} hint={rows.length > 0 ? 'By the posts that mention them.' : 'None among the most mentioned.'}>
      <ol className="ranked">
        {rows.map(({ concept, documentCount }) => (
          <BarRow
            key={concept.id}
            name={<ConceptLink collection={collection} concept={concept} />}
            count={<Count count={documentCount} claim={{ mentioned: concept.id }} of={concept.name} />}
          >
            <Bar share={documentCount / rows[0]!.documentCount} type={type} />
          </BarRow>
        ))}
      </ol>
    </Panel>
  );
}

function DeleteCollection({ collection }: { collection: string }) {
  async function erase() {
    await request(DeleteCollectionDocument, { collection });
    navigate(to.collections());
    await refresh();
  }
  return (
    <ConfirmButton label="Delete collection" question="Delete this collection?" action={erase}>
      Every document of “{collection}” is erased, with all that was derived from it.
    </ConfirmButton>
  );
}

export function OverviewView({ collection }: { collection: string }) {
  const query = useApi(OverviewDocument, { collection });
  const mayWrite = useMay('WRITE');
  if (query.data?.collection === null || hasCode(query.error, 'NOT_FOUND')) return <NotFound what="collection" />;
  return (
    <>
      <PageHead view="Overview" actions={mayWrite && <DeleteCollection collection={collection} />} />
      <Loaded query={query}>
        {({ collection: summary, mentionedConcepts }) =>
          summary!.documentCount === 0 ? (
            <Empty title="Nothing in the graph yet">Documents appear here once they have been read.</Empty>
          ) : (
            <>
              <Figures {...summary!} />
              <ReportsNote />
              <div className="panels">
                <MostMentioned collection={collection} title="Treatments" type="TREATMENT" {...mentionedConcepts} />
                <MostMentioned collection={collection} title="Conditions" type="DISEASE" {...mentionedConcepts} />
                <MostMentioned collection={collection} title="Symptoms" type="SYMPTOM" {...mentionedConcepts} />
              </div>
            </>
          )
        }
      </Loaded>
    </>
  );
}

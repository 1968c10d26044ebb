import { useState } from 'react';
import { AssociationsDocument, type AssociationsFragment } from '../api/generated/operations.ts';
import { usePages } from '../api/hooks.ts';
import { type Claim, claimOf, variablesOf } from '../evidence/claim.ts';
import { Count } from '../evidence/count.tsx';
import { classes, formatNumber } from '../ui/format.ts';
import { Panel } from '../ui/panel.tsx';
import { Failure, MoreButton } from '../ui/states.tsx';
import { Bar, BarRow, OutcomeBar } from './bars.tsx';
import { ConceptLink } from './concept-link.tsx';

interface Props {
  readonly collection: string;
  readonly title: string;
  readonly hint?: string;
  /** One end and a predicate. The rows are the other ends. */
  readonly claim: Claim;
  /** The head of the list, which comes with the rest of the page in one request. */
  readonly head: AssociationsFragment;
  /** Left out when it has no rows. */
  readonly minor?: boolean;
}

export function Ranking({ collection, title, hint, claim, head, minor }: Props) {
  const [expanded, setExpanded] = useState(false);
  const variables = { collection, ...variablesOf(claim), first: 25 };
  const pages = usePages(AssociationsDocument, variables, ({ associations }) => associations, { enabled: expanded });
  const rows = (expanded && pages.data?.nodes) || head.nodes;
  if (minor && rows.length === 0) return null;

  return (
    <Panel title={title} hint={hint} className={classes(claim.predicate === 'TREATS' && 'tall')}>
      {rows.length === 0 && <p className="hint">No reports.</p>}
      <ol className="ranked">
        {rows.map((row) => {
          const other = claim.subject ? row.object : row.subject;
          const counts = claimOf(row, claim.context);
          const isUse = row.predicate === 'TREATS';
          return (
            <BarRow
              key={other.id}
              // From a condition, a treatment's page opens on that condition.
              name={<ConceptLink collection={collection} concept={other} params={isUse ? { for: claim.object } : {}} />}
              count={
                <>
                  {row.negatedCount > 0 && (
                    <Count
                      className="denials"
                      count={row.negatedCount}
                      claim={{ ...counts, denied: true }}
                      of={other.name}
                    >
                      {formatNumber(row.negatedCount)} denied
                    </Count>
                  )}
                  <Count count={row.documentCount} claim={counts} of={other.name} />
                </>
              }
            >
              {isUse ? (
                <OutcomeBar association={row} claim={counts} />
              ) : (
                <Bar share={row.documentCount / rows[0]!.documentCount} type={other.types[0]} />
              )}
            </BarRow>
          );
        })}
      </ol>
      <Failure error={pages.error} retry={pages.refetch} />
      {rows.length < head.totalCount && (
        <MoreButton busy={pages.isFetching} onClick={() => (expanded ? pages.fetchNextPage() : setExpanded(true))} />
      )}
    </Panel>
  );
}

import type { AssociationFragment, AssociationsFragment, TypedConceptFragment } from '../api/generated/operations.ts';
import { useState } from 'react';
import { Bar, OutcomeBar } from '../concept/bars.tsx';
import { ConceptLink } from '../concept/concept-link.tsx';
import { type Claim, claimOf } from '../evidence/claim.ts';
import { Count } from '../evidence/count.tsx';
import { Panel } from '../ui/panel.tsx';
import { MoreButton } from '../ui/states.tsx';

export interface Side {
  readonly name: string;
  readonly list: AssociationsFragment;
  /** The posts that the counts come from. Bars are shares of it, as one treatment may be written about far more. */
  readonly base: number;
}

interface Row {
  readonly concept: TypedConceptFragment;
  readonly cells: readonly (AssociationFragment | undefined)[];
  readonly shares: readonly number[];
}

const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

function mergeRows(sides: readonly Side[]): Row[] {
  const lists = sides.map(({ list }) => new Map(list.nodes.map((node) => [node.object.id, node])));
  const concepts = new Map(sides.flatMap(({ list }) => list.nodes.map(({ object }) => [object.id, object] as const)));
  const rows = [...concepts.values()].map((concept) => {
    const cells = lists.map((list) => list.get(concept.id));
    return {
      concept,
      cells,
      shares: cells.map((cell, side) => (cell?.documentCount ?? 0) / Math.max(sides[side]!.base, 1)),
    };
  });
  return rows.sort((a, b) => sum(b.shares) - sum(a.shares));
}

/** What a list that was cut short leaves out may still have been reported. */
const describeAbsence = ({ nodes, totalCount }: AssociationsFragment): string =>
  nodes.length < totalCount ? `not in its top ${nodes.length}` : 'no reports';

interface Props {
  readonly collection: string;
  readonly title: string;
  readonly hint?: string;
  readonly sides: readonly Side[];
  readonly context?: Claim['context'];
  readonly first: number;
}

export function Comparison({ collection, title, hint, sides, context, first }: Props) {
  const [shown, setShown] = useState(first);
  const rows = mergeRows(sides);
  const longest = Math.max(...rows.flatMap(({ shares }) => shares));

  function cellOf({ concept, cells, shares }: Row, side: number) {
    const cell = cells[side];
    if (!cell) return <span className="hint">{describeAbsence(sides[side]!.list)}</span>;
    const claim = claimOf(cell, context);
    return (
      <div className="compared-cell">
        <Count count={cell.documentCount} claim={claim} of={`${cell.subject.name}, ${concept.name}`} />
        <div>
          {cell.predicate === 'TREATS' ? (
            <OutcomeBar association={cell} claim={claim} />
          ) : (
            <Bar share={shares[side]! / longest} type={concept.types[0]} />
          )}
        </div>
      </div>
    );
  }

  return (
    <Panel title={title} hint={rows.length === 0 ? 'No reports.' : hint}>
      {rows.length > 0 && (
        <table className="compared">
          <thead>
            <tr>
              <td />
              {sides.map(({ name }, side) => (
                <th key={side} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map((row) => (
              <tr key={row.concept.id}>
                <th scope="row">
                  <ConceptLink collection={collection} concept={row.concept} />
                </th>
                {sides.map((_, side) => (
                  <td key={side}>{cellOf(row, side)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {rows.length > shown && <MoreButton onClick={() => setShown(shown + 20)} />}
    </Panel>
  );
}

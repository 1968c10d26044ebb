import type { ReactNode } from 'react';
import type { AssociationFragment, MentionType } from '../api/generated/operations.ts';
import type { Claim } from '../evidence/claim.ts';
import { Count } from '../evidence/count.tsx';
import { formatNumber } from '../ui/format.ts';
import { OUTCOME_NAMES } from '../ui/wording.ts';

const width = (share: number) => ({ width: `${Math.min(share, 1) * 100}%` });

export const Bar = ({ share, type }: { share: number; type: MentionType | undefined }) => (
  <span className="bar">
    <span data-type={type} style={width(share)} />
  </span>
);

/** A row of a ranked list: a name, its count, and a bar beneath them. */
export const BarRow = ({ name, count, children }: { name: ReactNode; count: ReactNode; children: ReactNode }) => (
  <li>
    <div className="ranked-line">
      <span className="ranked-name">{name}</span>
      {count}
    </div>
    {children}
  </li>
);

/** The unfilled rest of the bar is the reports that give no outcome. */
export function OutcomeBar({ association, claim }: { association: AssociationFragment; claim: Claim }) {
  const { subject, object, outcomes, documentCount: total } = association;
  return (
    <>
      <span className="bar outcomes">
        {outcomes.map(({ outcome, documentCount }) => (
          <span key={outcome} data-outcome={outcome} style={width(documentCount / total)} />
        ))}
      </span>
      <p className="outcome-counts">
        {outcomes.length === 0 && 'No outcome given'}
        {outcomes.map(({ outcome, documentCount }) => (
          <Count
            key={outcome}
            className="outcome"
            count={documentCount}
            claim={{ ...claim, outcome }}
            of={`${subject.name} for ${object.name}`}
          >
            <span className="swatch" data-outcome={outcome} />
            <b>{formatNumber(documentCount)}</b> {OUTCOME_NAMES[outcome]}
          </Count>
        ))}
      </p>
    </>
  );
}

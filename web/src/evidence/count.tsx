import type { ReactNode } from 'react';
import { useRoute, withParams } from '../routing/route.ts';
import { counted, formatNumber } from '../ui/format.ts';
import { type Claim, claimParams } from './claim.ts';

interface Props {
  readonly count: number;
  readonly claim: Claim;
  /** What is counted, for those who hear the link without its row. */
  readonly of: string;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** A number that opens the passages behind it. */
export function Count({ count, claim, of, className = 'count', children = formatNumber(count) }: Props) {
  const reports = counted(count, claim.mentioned ? 'post' : 'report');
  return (
    <a className={className} href={withParams(useRoute(), claimParams(claim))} title={`Read ${reports}`}>
      {children}
      <span className="unseen">
        : {of}, {reports}
      </span>
    </a>
  );
}

export const ReportsNote = () => (
  <p className="hint">
    <b>Numbers count reports, not incidence:</b> how many posts say a thing, not how often it happens. Choose any number
    to read the passages behind it.
  </p>
);

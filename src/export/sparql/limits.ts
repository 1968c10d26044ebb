import { AnamnesisError } from '../../domain/errors.ts';

const MAX_COLLECTIONS = 10;

/** A request must end within the HTTP API's 29 s and 6 MB, and a job within Lambda's 900 s. */
export const SPARQL_LIMITS = {
  interactive: { documents: 10_000, rows: 10_000, seconds: 20, totalSeconds: 25, maxBytes: 4_000_000 },
  background: { documents: 40_000, rows: 100_000, seconds: 600, totalSeconds: 840, maxBytes: 100_000_000 },
} as const;

export type LaneLimits = (typeof SPARQL_LIMITS)[keyof typeof SPARQL_LIMITS];

export interface SparqlArguments {
  readonly collections: readonly string[];
  readonly query: string;
  readonly maxRows: number;
  readonly seconds: number;
}

export function checkSparqlArguments({ collections, maxRows, seconds }: SparqlArguments, limits: LaneLimits): void {
  const ranges = [
    ['The number of collections', collections.length, MAX_COLLECTIONS],
    ['`maxRows`', maxRows, limits.rows],
    ['`seconds`', seconds, limits.seconds],
  ] as const;
  for (const [what, value, most] of ranges)
    if (value < 1 || value > most)
      throw new AnamnesisError('BAD_USER_INPUT', `${what} must be 1 to ${most.toLocaleString('en-US')}.`);
}

/** The graph is held in memory, at about 70 KB a post. */
export function checkGraphSize(documents: number, limits: LaneLimits): void {
  if (documents <= limits.documents) return;
  const advice = limits === SPARQL_LIMITS.interactive ? 'Use runSparql.' : 'Export them to a triple store.';
  throw new AnamnesisError(
    'LIMIT_EXCEEDED',
    `The collections hold over ${limits.documents.toLocaleString('en-US')} documents. ${advice}`,
  );
}

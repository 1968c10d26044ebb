import { AnamnesisError } from '../domain/errors.ts';
import { checkTextLength } from '../domain/text-limit.ts';
import { checkName, isName } from './check-name.ts';

export const MAX_DOCUMENTS_PER_REQUEST = 1000;
const MAX_ID_LENGTH = 256;
const MAX_LABEL_LENGTH = 1000;
const MAX_METADATA_LENGTH = 16_000;
const MAX_METADATA_DEPTH = 30;

export interface DocumentInput {
  readonly id: string;
  readonly text: string;
  readonly source?: string | null | undefined;
  /** ISO 8601. */
  readonly date?: string | null | undefined;
  readonly author?: string | null | undefined;
  readonly metadata?: unknown;
}

const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?$/;

/** The moment in UTC, in one spelling. Without an offset, `Date` alone would read the server's own time zone. */
export function normalizeDate(value: unknown): string {
  const [, day, time = '00:00', offset = 'Z'] = (typeof value === 'string' && ISO_DATE.exec(value)) || [];
  const moment = new Date(`${day}T${time}${offset}`);
  // `Date` rolls 30 February over into March.
  if (!day || Number.isNaN(moment.getTime()) || !new Date(day).toISOString().startsWith(day))
    throw new AnamnesisError('BAD_USER_INPUT', 'A date must be ISO 8601, such as 2024-03-01 or 2024-03-01T09:30:00Z.');
  return moment.toISOString();
}

export const isDocumentId = (id: string): boolean => isName(id, MAX_ID_LENGTH);
export const checkDocumentId = (id: string): void => checkName("A document's id", id, MAX_ID_LENGTH);

function checkLength(what: string, value: string | null | undefined, limit: number): void {
  if (value && value.length > limit)
    throw new AnamnesisError(
      'LIMIT_EXCEEDED',
      `The ${what} is over the limit of ${limit.toLocaleString('en-US')} characters.`,
    );
}

const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

/** Throws if the document cannot be stored. Otherwise gives it in the one form in which it is stored and compared. */
export function checkDocument({ id, text, source, date, author, metadata }: DocumentInput): DocumentInput {
  checkDocumentId(id);
  checkTextLength(text);
  checkLength('source', source, MAX_LABEL_LENGTH);
  checkLength('author', author, MAX_LABEL_LENGTH);
  if (isDeeperThan(MAX_METADATA_DEPTH, metadata))
    throw new AnamnesisError('LIMIT_EXCEEDED', `The metadata is nested more than ${MAX_METADATA_DEPTH} deep.`);
  checkLength('metadata', JSON.stringify(metadata), MAX_METADATA_LENGTH);
  return {
    id,
    text,
    source: source || undefined,
    date: date ? normalizeDate(date) : undefined,
    author: author || undefined,
    metadata: metadata ?? undefined,
  };
}

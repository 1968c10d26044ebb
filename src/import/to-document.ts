import { createHash } from 'node:crypto';
import { checkTextLength } from '../domain/text-limit.ts';
import { fieldNamed, foldName, namesFor, textNames, whyNoText } from './columns.ts';
import { readDate } from './dates.ts';
import type { ReadOptions, Role } from './options.ts';
import { badInput, type Row } from './row.ts';

export interface ImportedDocument {
  readonly id: string;
  readonly text: string;
  /** YYYY-MM-DD. */
  readonly date?: string;
  readonly author?: string;
  readonly source?: string;
  readonly metadata?: Readonly<Record<string, unknown>>;
}

// What spreadsheets and data frames write for a missing value.
const MISSING = /^(n\/?a|#n\/a|nan|nat|null|none|-)$/i;

function asText(value: unknown, role: Role): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'object')
    throw badInput(`The ${role} is a list or an object. Name a field with --${role}-column.`);
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    throw badInput(`The ${role} has more digits than a JSON number holds. Put it in quotes.`);
  const written = String(value);
  if (written.trim() === '') return undefined;
  // Offsets point into the text, so it stays as it came.
  return role === 'text' ? written : written.trim();
}

/** Where there is no id column, the same row gets the same id wherever it stands, so an import can be repeated. */
const idOfContent = (...parts: (string | undefined)[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 20);

export function toDocument({ fields }: Row, options: ReadOptions): ImportedDocument {
  const rawValue = (role: Role) => namesFor(role, options).map((name) => fieldNamed(fields, name))[0];
  function optional(role: Role): string | undefined {
    const value = asText(rawValue(role), role);
    return value && MISSING.test(value) ? undefined : value;
  }

  const found = textNames((name) => fieldNamed(fields, name) !== undefined, options);
  if (found.length !== 1) throw badInput(whyNoText(found, options));
  const lines = [optional('title')?.replace(/\s+/g, ' '), asText(fieldNamed(fields, found[0]!), 'text')];
  const text = lines.filter(Boolean).join('\n');
  if (text === '') throw badInput('It has no text.');
  checkTextLength(text);

  const writtenDate = optional('date');
  const date = writtenDate && readDate(writtenDate, options.dateOrder);
  const [id, author, source] = [asText(rawValue('id'), 'id'), optional('author'), optional('source')];
  const metadata = (options.metadata ?? [])
    .map((name) => [name, fieldNamed(fields, foldName(name)) ?? ''] as const)
    .filter(([, value]) => value !== '');
  return {
    id: id ?? idOfContent(text, date, author, source),
    text,
    ...(date && { date }),
    ...(author && { author }),
    ...(source && { source }),
    ...(metadata.length > 0 && { metadata: Object.fromEntries(metadata) }),
  };
}

import { ROLES, type ReadOptions, type Role } from './options.ts';

/** What a text column is usually called. `text` wins; any two of the others are ambiguous. */
const TEXT_NAMES = ['text', 'body', 'review', 'content', 'post', 'comment', 'message', 'selftext'];

export const foldName = (name: string): string => name.normalize('NFKC').trim().toLowerCase();

/** The names, folded, that may hold a role. */
export function namesFor(role: Role, { columns }: ReadOptions): readonly string[] {
  const named = columns?.[role];
  if (named === false) return [];
  if (named !== undefined) return [foldName(named)];
  const taken = Object.values(columns ?? {}).map((name) => name && foldName(name));
  return (role === 'text' ? TEXT_NAMES : [role]).filter((name) => !taken.includes(name));
}

/** The columns that the user asked for by name, as they wrote them. */
export const namedColumns = ({ columns, metadata = [] }: ReadOptions): string[] =>
  [...Object.values(columns ?? {}), ...metadata].filter((name) => typeof name === 'string');

export const knownNames = (options: ReadOptions): ReadonlySet<string> =>
  new Set([...ROLES.flatMap((role) => namesFor(role, options)), ...namedColumns(options).map(foldName)]);

/** Which of the names that are present hold the text. Exactly one is needed. */
export function textNames(has: (name: string) => boolean, options: ReadOptions): string[] {
  const found = namesFor('text', options).filter(has);
  return found.includes('text') ? ['text'] : found;
}

export function whyNoText(found: readonly string[], options: ReadOptions): string {
  if (found.length > 1) return `The text could be in ${found.join(' or ')}. Name its column with --text-column.`;
  const named = options.columns?.text;
  return named
    ? `No column is named "${named}".`
    : `No column is named ${TEXT_NAMES.slice(0, -1).join(', ')} or ${TEXT_NAMES.at(-1)}. Name the text column with --text-column.`;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The value under a folded name. A dotted name also reaches into JSON objects: `user.name`. */
export function fieldNamed(fields: Readonly<Record<string, unknown>>, name: string): unknown {
  if (Object.hasOwn(fields, name)) return fields[name];
  for (const [key, value] of Object.entries(fields)) {
    const folded = foldName(key);
    if (folded === name) return value;
    if (isRecord(value) && name.startsWith(`${folded}.`)) return fieldNamed(value, name.slice(folded.length + 1));
  }
  return undefined;
}

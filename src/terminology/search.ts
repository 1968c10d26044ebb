import { splitWords } from '../domain/words.ts';
import type { Catalogue } from './catalogue.ts';
import type { Tables } from './file/tables.ts';
import type { Lexicon } from './lexicon.ts';
import type { Nearest } from './nearest.ts';
import { conceptsOfKey } from './senses.ts';
import type { KnownForms } from './short-forms.ts';
import { tokensOf } from './term-key.ts';
import { withoutDrugForm } from './drug-forms.ts';

interface Searcher {
  readonly tables: Tables;
  readonly catalogue: Catalogue;
  readonly lexicon: Lexicon;
  readonly knownForms: KnownForms;
  readonly nearest: Nearest;
}

const SYSTEMS = ['MESH', 'HP', 'MONDO', 'ICD10CM', 'SNOMEDCT', 'UMLS'];
const LONGEST_QUERY = 300;
const MOST_COMPLETIONS = 20_000;
const LEAST_NEARNESS = 0.6;

const byFrequency = (tables: Tables, rows: readonly number[]) =>
  rows.toSorted((a, b) => tables.frequencies[b]! - tables.frequencies[a]!);

function rowsByCode({ tables, catalogue }: Searcher, query: string): number[] {
  const code = query.toUpperCase();
  const ids = [query, code].map((id) => tables.ids.indexOf(id)).filter((row) => row >= 0);
  return [...ids, ...[code, ...SYSTEMS.map((system) => `${system}:${code}`)].flatMap(catalogue.rowsWithCode)];
}

function completions(tables: Tables, prefix: string): number[] {
  const from = tables.keys.lowerBound(prefix);
  const count = Math.min(tables.keys.lowerBound(`${prefix}\uffff`) - from, MOST_COMPLETIONS);
  return byFrequency(
    tables,
    Array.from({ length: count }, (_, offset) => conceptsOfKey(tables, from + offset)[0]!),
  );
}

function rowsWithTokens(tables: Tables, tokens: readonly string[]): number[] {
  const lists = tokens.map((token) => tables.tokens.indexOf(token));
  if (lists.includes(-1)) return [];
  const holdsAll = (key: number) => tokens.every((token) => tables.keys.at(key).split(' ').includes(token));
  const keys = lists.flatMap((list) => [...tables.tokenKeys.at(list)]).filter(holdsAll);
  return byFrequency(
    tables,
    keys.map((key) => conceptsOfKey(tables, key)[0]!),
  );
}

/** The rows that answer a query, best first, with repeats. Each way of looking runs only if the earlier ones left room. */
export function* searchRows(searcher: Searcher, untrimmed: string): Generator<number> {
  const { tables, lexicon, knownForms, nearest } = searcher;
  const query = untrimmed.trim();
  const written = query.length > LONGEST_QUERY ? [] : tokensOf(query, tables.variants);
  if (written.length === 0) return;
  const exactly = (key: string) => conceptsOfKey(tables, tables.keys.indexOf(key));
  const shortForms = knownForms
    .meaningsOf(query)
    .flatMap(({ sense }) => (sense ? [tables.ids.indexOf(sense.conceptId)] : []));

  yield* rowsByCode(searcher, query);
  if (query !== query.toUpperCase()) yield* exactly(written.join(' '));
  yield* byFrequency(tables, shortForms);
  yield* exactly(written.join(' '));
  yield* exactly(withoutDrugForm(written.join(' ')));
  const completed = completions(tables, written.join(' '));
  const isNamed = (row: number) => tables.names.at(row).toLowerCase().startsWith(query.toLowerCase());
  yield* completed.filter((row) => tables.frequencies[row] && isNamed(row));
  yield* completed.filter((row) => tables.frequencies[row]);
  yield* exactly(query.toUpperCase());

  const corrected = splitWords(query)
    .map((word) => lexicon(word.text).token)
    .filter(Boolean);
  yield* exactly(corrected.join(' '));
  yield* completed;
  yield* rowsWithTokens(tables, corrected);
  if (
    corrected.some((token) => /^\D/.test(token) && token.length > 2 && tables.vectorWords.indexOf(token) >= 0) &&
    !/\d{3}/.test(query)
  )
    yield* nearest(corrected).flatMap(({ row, score }) => (score >= LEAST_NEARNESS ? [row] : []));
}

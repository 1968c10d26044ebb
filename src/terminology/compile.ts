import { createHash } from 'node:crypto';
import { AnamnesisError } from '../domain/errors.ts';
import { packHashSet } from './file/hash-set.ts';
import { packLists } from './file/number-lists.ts';
import { bytesOf, packSections, type Sections } from './file/packed-file.ts';
import { hashText, packStrings } from './file/string-table.ts';
import { packSense, senseConcept, senseType, senseUse, type Summary, typeBits } from './file/tables.ts';
import { withoutCycles } from './hierarchy.ts';
import { LONGEST_MATCH } from './matcher.ts';
import type { ConceptRecord, TerminologyRecords, TermRecord } from './records.ts';
import { letterSet, LONGEST_CORRECTED, SHORTEST_CORRECTED } from './speller.ts';
import { foldWord, keyOf, looksLikeAcronym, type Variants } from './term-key.ts';

type RowOf = (conceptId: string) => number;
type SensesByKey = ReadonlyMap<string, readonly number[]>;

// A token in more keys than this ("syndrome") says too little to be worth listing them all.
const MOST_KEYS_A_TOKEN = 64;

const byText = (a: string, b: string) => (a < b ? -1 : Number(a > b));
const sortedByKey = <Value>(map: ReadonlyMap<string, Value>) => new Map([...map].sort(([a], [b]) => byText(a, b)));

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value) {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

function conceptSections(concepts: readonly ConceptRecord[], rowOf: RowOf): Sections {
  const parents = withoutCycles(concepts.map(({ parentIds }) => [...new Set(parentIds.map(rowOf))]));
  const children = concepts.map((): number[] => []);
  parents.forEach((rows, child) => rows.forEach((parent) => children[parent]!.push(child)));

  const curies = concepts.map(({ codes }) => [...new Set(codes.map(({ system, code }) => `${system}:${code}`))]);
  const holders = new Map<string, number[]>();
  curies.forEach((list, row) => list.forEach((curie) => append(holders, curie, row)));
  const codes = [...holders.keys()].sort(byText);
  const codeRows = new Map(codes.map((curie, row) => [curie, row]));
  const oneLine = (text: string) => text.replaceAll('\n', ' ');

  return {
    ids: packStrings(concepts.map(({ id }) => id), { indexed: true }),
    names: packStrings(concepts.map(({ name }) => name)),
    synonyms: packStrings(concepts.map(({ synonyms }) => synonyms.map(oneLine).join('\n'))),
    types: Uint8Array.from(concepts, ({ types }) => typeBits(types)),
    frequencies: bytesOf(Uint32Array.from(concepts, ({ frequency }) => frequency ?? 0)),
    parents: packLists(parents),
    children: packLists(children),
    conceptCodes: packLists(curies.map((list) => list.map((curie) => codeRows.get(curie)!))),
    codes: packStrings(codes),
    codeConcepts: packLists(codes.map((curie) => holders.get(curie)!)),
  };
}

const termsOf = (concepts: readonly ConceptRecord[]): TermRecord[] =>
  [concepts.map((concept) => ({ concept, text: concept.name })), concepts.flatMap((concept) => concept.synonyms.map((text) => ({ concept, text })))]
    .flat()
    .flatMap(({ concept, text }) => concept.types.map((type) => ({ text, conceptId: concept.id, type, use: 'TERM' })));

function fileTerms(terms: readonly TermRecord[], rowOf: RowOf, variants: Variants): SensesByKey {
  const senses = new Map<string, number[]>();
  for (const { text, conceptId, type, use } of terms) {
    // An acronym keeps its capitals, so that "aids" never finds "AIDS".
    const key = looksLikeAcronym(text) && !/\d/.test(text) ? text : keyOf(text, variants);
    const row = rowOf(conceptId);
    const isKnown = senses.get(key)?.some((sense) => senseConcept(sense) === row && senseType(sense) === type);
    if (key && !isKnown) append(senses, key, packSense(row, type, use));
  }
  return sortedByKey(senses);
}

function termSections(senses: SensesByKey, concepts: readonly ConceptRecord[]): Sections {
  const phraseStarts = new Set<number>();
  const keysByToken = new Map<string, { row: number; frequency: number; length: number }[]>();
  const targets = new Map<string, number>();
  [...senses].forEach(([key, [sense]], row) => {
    const tokens = key.split(' ');
    const frequency = concepts[senseConcept(sense!)]!.frequency ?? 0;
    for (const token of new Set(tokens)) append(keysByToken, token, { row, frequency, length: tokens.length });
    if (senseUse(sense!) === 'LINK_ONLY' || tokens.length > LONGEST_MATCH) return;
    tokens.forEach((token, index) => {
      phraseStarts.add(hashText(tokens.slice(0, index + 1).join(' ')));
      const isTarget = /^[a-z]+$/.test(token) && (frequency > 0 || tokens.length === 1);
      if (isTarget) targets.set(token, Math.max(targets.get(token) ?? 0, Math.ceil(frequency / tokens.length ** 2)));
    });
  });

  const tokens = [...keysByToken.keys()].sort(byText);
  const targetsByLength = Array.from({ length: LONGEST_CORRECTED + 3 }, (): number[] => []);
  tokens.forEach((token, row) => {
    if (targets.has(token) && token.length >= SHORTEST_CORRECTED)
      targetsByLength[token.length]?.push(row, letterSet(token), targets.get(token)!);
  });
  const bestKeys = (token: string) =>
    keysByToken
      .get(token)!
      .sort((a, b) => Math.sign(b.frequency) - Math.sign(a.frequency) || a.length - b.length)
      .slice(0, MOST_KEYS_A_TOKEN)
      .map(({ row }) => row);

  return {
    keys: packStrings([...senses.keys()], { indexed: true }),
    senses: packLists([...senses.values()]),
    phraseStarts: packHashSet(phraseStarts),
    tokens: packStrings(tokens, { indexed: true }),
    tokenKeys: packLists(tokens.map(bestKeys)),
    spellingTargets: packLists(targetsByLength),
  };
}

/** The file that `openTerminology` reads. The same records always give the same bytes, and so the same version. */
export function compileTerminology(records: TerminologyRecords): Buffer {
  const { shortForms = [], variants = new Map<string, string>(), ordinaryWords = [] } = records;
  const concepts = records.concepts.toSorted((a, b) => byText(a.id, b.id));
  const rows = new Map<string, number>();
  for (const { id } of concepts) {
    if (rows.has(id)) throw new AnamnesisError('BAD_USER_INPUT', `Two concepts have the id ${id}.`);
    rows.set(id, rows.size);
  }
  const rowOf: RowOf = (id) => {
    const row = rows.get(id);
    if (row === undefined) throw new AnamnesisError('BAD_USER_INPUT', `No concept has the id ${id}.`);
    return row;
  };
  for (const { sense } of shortForms) if (sense) rowOf(sense.conceptId);

  const sections = {
    ...conceptSections(concepts, rowOf),
    ...termSections(fileTerms(records.terms ?? termsOf(concepts), rowOf, variants), concepts),
    ordinaryWords: packStrings([...new Set(ordinaryWords.map(foldWord))].sort(byText), { indexed: true }),
  };
  const digest = createHash('sha256').update(JSON.stringify([[...variants], shortForms]));
  for (const bytes of Object.values(sections)) digest.update(bytes);
  const summary: Summary = { version: digest.digest('hex').slice(0, 12), variants: [...variants], shortForms };
  return packSections({ summary: Buffer.from(JSON.stringify(summary)), ...sections });
}

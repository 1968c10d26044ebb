import { packHashSet } from '../file/hash-set.ts';
import { packLists } from '../file/number-lists.ts';
import type { Sections } from '../file/packed-file.ts';
import { hashText, packStrings } from '../file/string-table.ts';
import { packSense } from '../file/tables.ts';
import { byText, groupBy } from '../lists.ts';
import { LONGEST_MATCH } from '../matcher.ts';
import { letterSet, LONGEST_CORRECTED, SHORTEST_CORRECTED } from '../speller.ts';
import type { RowOf } from './concept-sections.ts';
import type { FiledTerm } from './filed-terms.ts';

interface Phrase {
  readonly row: number;
  readonly tokens: readonly string[];
  readonly frequency: number;
  readonly isScanned: boolean;
}

// A token in more keys than this ("syndrome") says too little to be worth listing them all.
const MOST_KEYS_A_TOKEN = 32;

const startsOf = ({ tokens }: Phrase) => tokens.map((_, index) => hashText(tokens.slice(0, index + 1).join(' ')));

const bestKeys = (phrases: readonly Phrase[]) =>
  phrases
    .toSorted((a, b) => Math.sign(b.frequency) - Math.sign(a.frequency) || a.tokens.length - b.tokens.length)
    .slice(0, MOST_KEYS_A_TOKEN)
    .map(({ row }) => row);

/** A misspelling may stand for a one-word term, or for any word of a term that people use. */
function spellingTargets(tokens: readonly string[], phrasesByToken: ReadonlyMap<string, Phrase[]>): number[][] {
  const byLength = Array.from({ length: LONGEST_CORRECTED + 3 }, (): number[] => []);
  tokens.forEach((token, row) => {
    const phrases = phrasesByToken
      .get(token)!
      .filter((phrase) => phrase.isScanned && (phrase.frequency > 0 || phrase.tokens.length === 1));
    if (phrases.length === 0 || token.length < SHORTEST_CORRECTED || !/^[a-z]+$/.test(token)) return;
    const frequency = phrases.reduce((most, phrase) => Math.max(most, phrase.frequency), 0);
    byLength[token.length]?.push(row, letterSet(token), frequency);
  });
  return byLength;
}

export function termSections(filed: readonly FiledTerm[], rowOf: RowOf): Sections {
  const phrases = filed.map(({ key, terms: [{ use, frequency = 0 }] }, row): Phrase => {
    const tokens = key.split(' ');
    return { row, tokens, frequency, isScanned: use !== 'LINK_ONLY' && tokens.length <= LONGEST_MATCH };
  });
  const phrasesByToken = groupBy(phrases, ({ tokens }) => tokens);
  const tokens = [...phrasesByToken.keys()].sort(byText);
  const keys = filed.map(({ key }) => key);
  const sensesOf = ({ terms }: FiledTerm) => [
    ...new Set(terms.map(({ conceptId, type, use }) => packSense(rowOf(conceptId), type, use))),
  ];

  return {
    keys: packStrings(keys, { indexed: true }),
    senses: packLists(filed.map(sensesOf)),
    phraseStarts: packHashSet(new Set(phrases.filter(({ isScanned }) => isScanned).flatMap(startsOf))),
    tokens: packStrings(tokens, { indexed: true }),
    tokenKeys: packLists(tokens.map((token) => bestKeys(phrasesByToken.get(token)!))),
    spellingTargets: packLists(spellingTargets(tokens, phrasesByToken)),
  };
}

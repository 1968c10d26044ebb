import { groupBy } from '../../src/terminology/lists.ts';
import type { TermRecord } from '../../src/terminology/records.ts';
import { looksLikeAcronym } from '../../src/terminology/term-key.ts';
import { presumedUse, type Wording } from './listed-terms.ts';
import type { Synset } from './sources/wordnet.ts';

const MOST_A_SEED = 5;

/**
 * WordNet's synonyms for each seed. Its first sense misleads (a fatigue is a soldier's duty), so a sense counts only
 * if it is the word's only one or holds a second term of the concept, and a synonym only if it has no other sense.
 */
export function wordNetTerms(
  seeds: readonly TermRecord[],
  termsByKey: ReadonlyMap<string, readonly TermRecord[]>,
  synsets: readonly Synset[],
  wording: Wording,
): TermRecord[] {
  const { keyOf, english } = wording;
  const sensesByKey = groupBy(synsets, ({ lemmas }) => lemmas.map(keyOf));
  return seeds.flatMap(({ text, conceptId, type }) => {
    const senses = sensesByKey.get(keyOf(text)) ?? [];
    const namesConcept = (lemma: string) => termsByKey.get(keyOf(lemma))?.[0]?.conceptId === conceptId;
    return senses
      .filter(
        ({ lemmas, mayBeMedical }) => mayBeMedical && (senses.length === 1 || lemmas.filter(namesConcept).length > 1),
      )
      .flatMap(({ lemmas }) => lemmas)
      .filter(
        (lemma) =>
          !termsByKey.has(keyOf(lemma)) && !looksLikeAcronym(lemma) && sensesByKey.get(keyOf(lemma))!.length === 1,
      )
      .slice(0, MOST_A_SEED)
      .map((lemma): TermRecord => {
        const isClinical = type !== 'FACTOR' && !english.has(keyOf(lemma));
        return { text: lemma, conceptId, type, use: presumedUse(lemma, { isClinical, type }, wording) };
      });
  });
}

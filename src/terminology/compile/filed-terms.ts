import { byText, groupBy } from '../lists.ts';
import type { ConceptRecord, TermRecord } from '../records.ts';
import { keyOf, looksLikeAcronym, type Variants } from '../term-key.ts';

/** The terms that share a key. The first is the key's usual meaning. */
export interface FiledTerm {
  readonly key: string;
  readonly terms: readonly [TermRecord, ...TermRecord[]];
}

/** Every name, and after them every synonym. */
export function termsOfConcepts(concepts: readonly ConceptRecord[]): TermRecord[] {
  const termsOf = ({ id, types, frequency }: ConceptRecord, texts: readonly string[]) =>
    texts.flatMap((text) => types.map((type): TermRecord => ({ text, conceptId: id, type, use: 'TERM', frequency })));
  return [
    ...concepts.flatMap((concept) => termsOf(concept, [concept.name])),
    ...concepts.flatMap((concept) => termsOf(concept, concept.synonyms)),
  ];
}

/** Sorted by key. An acronym keeps its capitals, so that "aids" never finds "AIDS". */
export function fileTerms(terms: readonly TermRecord[], variants: Variants): FiledTerm[] {
  const groups = groupBy(terms, ({ text }) => [
    looksLikeAcronym(text) && !/[\d-]/.test(text) ? text : keyOf(text, variants),
  ]);
  groups.delete('');
  return [...groups.keys()].sort(byText).map((key) => ({ key, terms: groups.get(key) as [TermRecord] }));
}

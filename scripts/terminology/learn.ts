import type { LabelledPost } from '../../src/domain/labelled-post.ts';
import { splitWords } from '../../src/domain/words.ts';
import { compileTerminology } from '../../src/terminology/compile/compile-terminology.ts';
import { openTerminology } from '../../src/terminology/load.ts';
import type { ConceptRecord, TermRecord } from '../../src/terminology/records.ts';
import { looksLikeAcronym, type Variants } from '../../src/terminology/term-key.ts';
import type { Terminology } from '../../src/terminology/terminology.ts';
import type { Wording } from './listed-terms.ts';
import { createCorrector, minedTerms, type Sighting } from './mining.ts';

/** What is known before any post is read. `listed` includes `own`. */
interface Known {
  readonly concepts: readonly ConceptRecord[];
  readonly own: readonly TermRecord[];
  readonly listed: readonly TermRecord[];
  readonly shortForms: ReadonlyMap<string, unknown>;
  readonly variants: Variants;
}

/** "Shots" or "urge" meant one thing in one post, by its context. Such a phrase says nothing about the next post. */
function needsContext({ text, type, use }: TermRecord, conceptName: string, { keyOf, english }: Wording): boolean {
  const isPlain = (words: string) =>
    keyOf(words)
      .split(' ')
      .every((token) => (english.get(token) ?? Infinity) <= 35);
  if (!isPlain(text)) return false;
  return type === 'TREATMENT'
    ? !isPlain(conceptName)
    : use === 'LINK_ONLY' && (english.get(keyOf(text)) ?? Infinity) <= 20;
}

/** A labelled typo is no new term: listing it would stop its correction. */
const isMisspelling = ({ text, conceptId }: TermRecord, speller: Terminology): boolean =>
  speller
    .read(text, splitWords(text))
    .matches.some(({ kind, concept }) => kind === 'MISSPELLED' && concept.id === conceptId);

/** The terms that the posts add, and a function that corrects listed terms by the posts' labels. */
export function learnFromPosts(
  posts: readonly LabelledPost[],
  sightings: readonly Sighting[],
  known: Known,
  wording: Wording,
) {
  const { keyOf, english } = wording;
  const concepts = known.concepts.map((concept) => ({ ...concept, codes: [], parentIds: [] }));
  const terminologyOf = (terms: readonly TermRecord[], ordinaryWords: readonly string[] = []) =>
    openTerminology(compileTerminology({ concepts, terms, variants: known.variants, ordinaryWords }));

  const speller = terminologyOf(known.own, [...english.keys()]);
  const mined = minedTerms(sightings)
    .filter((term) => !known.shortForms.has(keyOf(term.text)) && !isMisspelling(term, speller))
    .filter((term) => !needsContext(term, speller.concept(term.conceptId)!.name, wording));

  const seen = new Set(sightings.map(({ key }) => key));
  const candidates = [
    ...known.listed.filter(({ text, use }) => use !== 'LINK_ONLY' || seen.has(keyOf(text))),
    ...mined.filter(({ use }) => use === 'TERM'),
  ];
  const scanner = terminologyOf(candidates.map((term) => ({ ...term, use: 'TERM' })));
  const correct = createCorrector(posts, sightings, scanner, keyOf);
  const isSourceAcronym = ({ text, use }: TermRecord) => looksLikeAcronym(text) && use === 'LINK_ONLY';
  return {
    mined: mined.map((term) => correct(term, true)),
    corrected: (terms: readonly TermRecord[]) =>
      terms.map((term) => (isSourceAcronym(term) ? term : correct(term, false))),
  };
}

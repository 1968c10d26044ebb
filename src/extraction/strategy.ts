import { MENTION_TYPES, type MentionType } from '../domain/concept.ts';
import type { Strategy } from '../domain/extraction.ts';
import type { DictionaryMatch } from '../terminology/terminology.ts';
import { isMentionLabel, labelIndex, type TaggedRange, type WordRange } from './tags.ts';

/** A dictionary match, with the probability that the tagger gives it. */
export type ScoredMatch = TaggedRange & Pick<DictionaryMatch, 'kind'>;

interface Rule {
  /** The least confidence at which a span of the tagger's is kept. */
  readonly tagged: number;
  /** The least probability from the tagger at which a match that it passed over is added. */
  readonly matched: number;
}

/** Fitted to mention and relation F1 on the development posts. */
const ADAPTIVE_RULES: Readonly<Record<MentionType, Rule>> = {
  DISEASE: { tagged: 0.6, matched: 0.02 },
  SYMPTOM: { tagged: 0.6, matched: 0.1 },
  TREATMENT: { tagged: 0.6, matched: 0.02 },
  FACTOR: { tagged: 0.5, matched: 1 },
  TEST: { tagged: 0.6, matched: 0.3 },
};

// About the precision of the dictionary alone.
const MATCH_CONFIDENCE = 0.85;

const ruleFor = ({ label }: TaggedRange): Rule => ADAPTIVE_RULES[MENTION_TYPES[label]!];
const width = ({ firstWord, lastWord }: WordRange): number => lastWord - firstWord;

/** Of ranges that overlap, the earlier in the list stays. */
function withoutOverlaps(ranges: readonly TaggedRange[]): TaggedRange[] {
  const taken = new Set<number>();
  const kept = ranges.filter(({ firstWord, lastWord }) => {
    for (let word = firstWord; word <= lastWord; word++) if (taken.has(word)) return false;
    for (let word = firstWord; word <= lastWord; word++) taken.add(word);
    return true;
  });
  return kept.sort((a, b) => a.firstWord - b.firstWord);
}

/** Picks the spans of one window, in order, from the tagger's and the dictionary's. */
export type SpanChooser = (tagged: readonly TaggedRange[], matches: readonly ScoredMatch[]) => readonly TaggedRange[];

const mentions = (tagged: readonly TaggedRange[]) => tagged.filter(({ label }) => isMentionLabel(label));
const qualifiers = (tagged: readonly TaggedRange[]) => tagged.filter(({ label }) => !isMentionLabel(label));

const trusted = (match: ScoredMatch) => ({ ...match, confidence: Math.max(match.confidence, MATCH_CONFIDENCE) });

/** The matches that stand without the tagger's word. A shipped factor never does: it counts only in a relation. */
const terms = (matches: readonly ScoredMatch[]) =>
  matches
    .filter(({ kind, label, isOwn }) => isOwn || (kind !== 'COMMON' && label !== labelIndex('FACTOR')))
    .map(trusted);

/** A user's own term is always found, by itself or within a wider mention. */
function ownTerms(kept: readonly TaggedRange[], matches: readonly ScoredMatch[]): TaggedRange[] {
  const holds = (outer: WordRange, inner: WordRange) =>
    outer.firstWord <= inner.firstWord && outer.lastWord >= inner.lastWord && width(outer) > width(inner);
  return matches
    .filter(({ isOwn }) => isOwn)
    .map((match) => kept.find((range) => holds(range, match)) ?? trusted(match));
}

/** Qualifiers come from the tagger under every strategy. */
export const SPAN_CHOOSERS: Readonly<Record<Strategy, SpanChooser>> = {
  NEURAL: (tagged) => tagged,
  DICTIONARY: (tagged, matches) => withoutOverlaps([...terms(matches), ...qualifiers(tagged)]),
  UNION: (tagged, matches) =>
    withoutOverlaps([
      ...[...mentions(tagged), ...terms(matches)].sort((a, b) => width(b) - width(a)),
      ...qualifiers(tagged),
    ]),
  ADAPTIVE(tagged, matches) {
    const kept = mentions(tagged).filter((range) => range.confidence >= ruleFor(range).tagged);
    const added = matches.filter((match) => match.confidence >= ruleFor(match).matched);
    return withoutOverlaps([...ownTerms(kept, matches), ...kept, ...qualifiers(tagged), ...added]);
  },
};

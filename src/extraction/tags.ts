import { MENTION_TYPES } from '../domain/concept.ts';
import type { Span } from '../domain/mention.ts';
import { SPAN_KINDS } from '../domain/relation.ts';
import { firstIndex } from './sorted.ts';

/** What the tagger marks. A label's index is how the models know it. */
export const LABELS = [...MENTION_TYPES, ...SPAN_KINDS] as const;
export type Label = (typeof LABELS)[number];
export const labelIndex = (label: Label): number => LABELS.indexOf(label);
export const isMentionLabel = (label: number): boolean => label < MENTION_TYPES.length;

export const OUTSIDE = 0;
export const TAG_COUNT = 1 + 2 * LABELS.length;
export const beginTag = (label: number): number => 1 + 2 * label;
export const insideTag = (label: number): number => 2 + 2 * label;
const isInside = (tag: number): boolean => tag !== OUTSIDE && tag % 2 === 0;

/** Both ends are included. */
export interface WordRange {
  readonly firstWord: number;
  readonly lastWord: number;
}

export interface LabelledRange extends WordRange {
  readonly label: number;
}

export interface TaggedRange extends LabelledRange {
  readonly confidence: number;
  /** It is a term that a user added. */
  readonly isOwn?: boolean;
}

export interface TagScores {
  /** A row of `TAG_COUNT` log probabilities for each word. */
  readonly tags: Float32Array;
  /** For each word, the logit that a span which holds it ends there. */
  readonly ends: Float32Array;
}

// Only tagged words pay for how their span ends. This evens that out; it is fitted on the development posts.
const TAG_BONUS = 1;

const logSigmoid = (logit: number): number => -Math.log1p(Math.exp(-logit));

/** The likeliest tags in which an inside tag only continues its own label, and spans end where they should (Viterbi). */
function bestTags({ tags: logProbabilities, ends }: TagScores, mayBeTagged: (word: number) => boolean): Uint8Array {
  const count = ends.length;
  const previous = new Uint8Array(logProbabilities.length);
  let scores = new Float64Array(TAG_COUNT).fill(-Infinity);
  let next = new Float64Array(TAG_COUNT);
  // The best path whose last span, if it has one, is closed; and the score for going on with one instead.
  let [best, bestScore, goingOn] = [OUTSIDE, 0, 0];
  for (let word = 0; word < count; word++) {
    const allowed = mayBeTagged(word);
    const ending = logSigmoid(ends[word]!) + TAG_BONUS;
    let [nextBest, nextBestScore] = [OUTSIDE, -Infinity];
    for (let tag = 0; tag < TAG_COUNT; tag++) {
      const from = !isInside(tag) ? best : scores[tag]! > scores[tag - 1]! ? tag : tag - 1;
      const before = isInside(tag) ? scores[from]! + goingOn : bestScore;
      previous[word * TAG_COUNT + tag] = from;
      next[tag] = allowed || tag === OUTSIDE ? before + logProbabilities[word * TAG_COUNT + tag]! : -Infinity;
      const closed = tag === OUTSIDE ? next[tag]! : next[tag]! + ending;
      if (closed > nextBestScore) [nextBest, nextBestScore] = [tag, closed];
    }
    [scores, next, best, bestScore, goingOn] = [
      next,
      scores,
      nextBest,
      nextBestScore,
      logSigmoid(-ends[word]!) + TAG_BONUS,
    ];
  }
  const tags = new Uint8Array(count);
  for (let word = count - 1; word >= 0; word--) {
    tags[word] = best;
    best = previous[word * TAG_COUNT + best]!;
  }
  return tags;
}

/** The mean probability that the range's words have its label. */
export function rangeConfidence(logProbabilities: Float32Array, { firstWord, lastWord, label }: LabelledRange): number {
  let sum = 0;
  for (let word = firstWord; word <= lastWord; word++) {
    const at = word * TAG_COUNT + beginTag(label);
    sum += Math.exp(logProbabilities[at]!) + Math.exp(logProbabilities[at + 1]!);
  }
  return Math.min(1, sum / (lastWord - firstWord + 1));
}

/** The mentions and qualifiers that the tagger's scores spell out. */
export function decodeTags(scores: TagScores, mayBeTagged: (word: number) => boolean): TaggedRange[] {
  const tags = bestTags(scores, mayBeTagged);
  const ranges: TaggedRange[] = [];
  for (let word = 0; word < tags.length; word++) {
    if (tags[word] === OUTSIDE) continue;
    const [firstWord, label] = [word, (tags[word]! - 1) >> 1];
    while (tags[word + 1] === insideTag(label)) word++;
    const range = { firstWord, lastWord: word, label };
    ranges.push({ ...range, confidence: rangeConfidence(scores.tags, range) });
  }
  return ranges;
}

/** The words that a span of characters touches. With none, `lastWord` is before `firstWord`. */
export function wordsOver(words: readonly Span[], { start, end }: Span): WordRange {
  return {
    firstWord: firstIndex(words, (word) => word.end > start),
    lastWord: firstIndex(words, (word) => word.start >= end) - 1,
  };
}

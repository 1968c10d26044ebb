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
}

/** The likeliest tags in which an inside tag only ever continues its own label (Viterbi). */
function bestTags(logProbabilities: Float32Array, mayBeTagged: (word: number) => boolean): Uint8Array {
  const count = logProbabilities.length / TAG_COUNT;
  const previous = new Uint8Array(logProbabilities.length);
  let scores = new Float64Array(TAG_COUNT).fill(-Infinity).fill(0, OUTSIDE, OUTSIDE + 1);
  let next = new Float64Array(TAG_COUNT);
  let best = OUTSIDE;
  for (let word = 0; word < count; word++) {
    const allowed = mayBeTagged(word);
    let nextBest = OUTSIDE;
    for (let tag = 0; tag < TAG_COUNT; tag++) {
      const from = !isInside(tag) ? best : scores[tag]! > scores[tag - 1]! ? tag : tag - 1;
      previous[word * TAG_COUNT + tag] = from;
      next[tag] = allowed || tag === OUTSIDE ? scores[from]! + logProbabilities[word * TAG_COUNT + tag]! : -Infinity;
      if (next[tag]! > next[nextBest]!) nextBest = tag;
    }
    [scores, next, best] = [next, scores, nextBest];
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

/** Mentions and qualifiers from the tagger's scores, one row of `TAG_COUNT` a word. */
export function decodeTags(logProbabilities: Float32Array, mayBeTagged: (word: number) => boolean): TaggedRange[] {
  const tags = bestTags(logProbabilities, mayBeTagged);
  const ranges: TaggedRange[] = [];
  for (let word = 0; word < tags.length; word++) {
    if (tags[word] === OUTSIDE) continue;
    const [firstWord, label] = [word, (tags[word]! - 1) >> 1];
    while (tags[word + 1] === insideTag(label)) word++;
    const range = { firstWord, lastWord: word, label };
    ranges.push({ ...range, confidence: rangeConfidence(logProbabilities, range) });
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

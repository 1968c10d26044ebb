import type { Words } from './words.ts';

export type Name = readonly number[];

const SAME_ROOT = 0.9;
const INTERCHANGEABLE = 0.85;
/** A name that only adds words may be a fuller form of the other. One that swaps words names a sibling. */
const SWAPPED = 0.7;
const CONTRASTED = 0.6;
const MOST_NAMES_COMPARED = 8;

/**
 * Compares names by their shared words, rarer words counting more. The terminologies' own synonyms teach it which
 * words stand for each other ("renal", "kidney") and which can be left out ("femur", "femur bone").
 */
export function createNameSimilarity(words: Words, entities: Iterable<readonly Name[]>) {
  const { roots, isContrast, counts } = words;
  const pairOf = (a: number, b: number) =>
    Math.min(roots[a]!, roots[b]!) * roots.length + Math.max(roots[a]!, roots[b]!);
  const without = (name: Name, other: Name) => name.filter((word) => !other.some((it) => roots[it] === roots[word]));
  const swaps = new Map<number, number>();
  const omissions = new Float64Array(roots.length);

  for (const all of entities) {
    if (all.length < 2) continue;
    const names = all.slice(0, MOST_NAMES_COMPARED);
    const [swapped, omitted] = [new Set<number>(), new Set<number>()];
    names.forEach((a, index) => {
      for (const b of names.slice(0, index)) {
        if (Math.abs(a.length - b.length) > 1) continue;
        const [onlyA, onlyB] = [without(a, b), without(b, a)];
        if (onlyA.length === 1 && onlyB.length === 1) swapped.add(pairOf(onlyA[0]!, onlyB[0]!));
        else if (onlyA.length + onlyB.length === 1) omitted.add(onlyA[0] ?? onlyB[0]!);
      }
    });
    for (const pair of swapped) swaps.set(pair, (swaps.get(pair) ?? 0) + 1);
    for (const word of omitted) omissions[word]!++;
  }
  const weights = words.weights.map((weight, word) => weight * (1 - omissions[word]! / (counts[word]! + 2)));

  function likeness(a: number, b: number): number {
    if (a === b) return 1;
    if (roots[a] === roots[b]) return SAME_ROOT;
    return !isContrast[a] && !isContrast[b] && (swaps.get(pairOf(a, b)) ?? 0) > 1 ? INTERCHANGEABLE : 0;
  }

  /** From 0 to 1. */
  return (a: Name, b: Name): number => {
    let [shared, total, sidesWithMore, hasContrast] = [0, 0, 0, false];
    for (let side = 0; side < 2; side++) {
      let hasMore = false;
      for (const word of side ? a : b) {
        let best = 0;
        for (const other of side ? b : a) if (best < 1) best = Math.max(best, likeness(word, other));
        shared += best * weights[word]!;
        total += weights[word]!;
        hasMore ||= best === 0;
        hasContrast ||= best === 0 && isContrast[word]!;
      }
      if (hasMore) sidesWithMore++;
    }
    return (shared / (total || 1)) * (sidesWithMore === 2 ? SWAPPED : 1) * (hasContrast ? CONTRASTED : 1);
  };
}

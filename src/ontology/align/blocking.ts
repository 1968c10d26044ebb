import type { Name } from './names.ts';
import type { Words } from './words.ts';

/** What one name may cost, which keeps the whole linear. Its rarest words are looked up first. */
const MOST_POSTINGS = 400;
const MOST_CANDIDATES = 8;
const LEAST_OVERLAP = 0.3;

/** Gives, for a name, the places of the few among `names` that have the same words or share its rare ones. */
export function createBlocker({ roots, weights }: Words, names: readonly Name[]): (name: Name) => number[] {
  // A sum does not depend on the words' order. Two names that collide only cost a comparison.
  const hashOf = (name: Name) =>
    name.reduce(
      (sum, word) => (sum + (Math.imul(roots[word]! + 1, 0x9e3779b1) >>> 3) * ((roots[word]! % 251) | 1)) % 2 ** 30,
      0,
    );
  const weightOf = (name: Name) => name.reduce((sum, word) => sum + weights[word]!, 0);
  const totals = Float32Array.from(names, weightOf);
  const postings: (number[] | undefined)[] = new Array(roots.length);
  const lastWithHash = new Map<number, number>();
  const earlierWithHash = new Int32Array(names.length);
  names.forEach((name, place) => {
    for (const word of name) (postings[roots[word]!] ??= []).push(place);
    earlierWithHash[place] = lastWithHash.get(hashOf(name)) ?? -1;
    lastWithHash.set(hashOf(name), place);
  });

  const overlaps = new Float32Array(names.length);
  return (name) => {
    const touched: number[] = [];
    let budget = MOST_POSTINGS;
    for (const word of name.toSorted((a, b) => weights[b]! - weights[a]!)) {
      const places = postings[roots[word]!] ?? [];
      if (places.length > budget) continue;
      budget -= places.length;
      for (const place of places) {
        if (overlaps[place] === 0) touched.push(place);
        overlaps[place]! += weights[word]!;
      }
    }
    const total = weightOf(name);
    const shareOf = (place: number) => (2 * overlaps[place]!) / (total + totals[place]!);
    const found = touched.filter((place) => shareOf(place) >= LEAST_OVERLAP);
    if (found.length > MOST_CANDIDATES) found.sort((a, b) => shareOf(b) - shareOf(a)).length = MOST_CANDIDATES;
    for (const place of touched) overlaps[place] = 0;
    let same = lastWithHash.get(hashOf(name)) ?? -1;
    for (; same >= 0 && found.length < 4 * MOST_CANDIDATES; same = earlierWithHash[same]!) found.push(same);
    return found;
  };
}

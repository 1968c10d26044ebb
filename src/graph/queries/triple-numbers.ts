import { tripleKey } from '../snapshot/facts.ts';
import { tripleAt, type Segment } from '../snapshot/segment.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';

function createTripleNumbers() {
  const numberOf = new Map<string, number>();
  const keys: string[] = [];
  const bySegment = new WeakMap<Segment, Uint32Array>();

  /** For each of a segment's own triples, its number in the collection. */
  function inSegment(segment: Segment): Uint32Array {
    let numbers = bySegment.get(segment);
    numbers ??= segment.subject.map((_, triple) => {
      const key = tripleKey(tripleAt(segment, triple));
      let number = numberOf.get(key);
      if (number === undefined) numberOf.set(key, (number = keys.push(key) - 1));
      return number;
    });
    bySegment.set(segment, numbers);
    return numbers;
  }
  return { numberOf: numberOf as ReadonlyMap<string, number>, keys: keys as readonly string[], inSegment };
}

const byOldestSegment = new WeakMap<object, ReturnType<typeof createTripleNumbers>>();

/**
 * One number for each triple across segments, so that counting needs no strings. Snapshots with the same oldest
 * segment share the numbers, so a new snapshot costs only its new segments.
 */
export function tripleNumbersOf(snapshot: Snapshot) {
  const owner = snapshot.layers[0]?.segment ?? snapshot;
  const numbers = byOldestSegment.get(owner) ?? createTripleNumbers();
  byOldestSegment.set(owner, numbers);
  for (const { segment } of snapshot.layers) numbers.inSegment(segment);
  return numbers;
}

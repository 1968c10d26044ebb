import { setImmediate } from 'node:timers/promises';
import { backOff } from '../backoff.ts';
import { reloadCollection, updateCollection, type CollectionRef, type SegmentRef } from '../collections.ts';
import type { Storage } from '../storage.ts';
import { createSegmentBuilder } from './segment-builder.ts';
import { readSegment, segmentKey, writeSegment } from './segment-file.ts';
import type { Segment } from './segment.ts';
import { allFacts, createSnapshot } from './snapshot.ts';

const GROWTH = 3;
const DOCUMENTS_PER_TURN = 250;

/**
 * The newest segments, back to the oldest one that they outweigh three times. Each merge makes a document's segment
 * four times larger, so it is rewritten at most ten times on the way to a million, and segments stay few.
 */
function dueForMerging(segments: readonly SegmentRef[]): readonly SegmentRef[] {
  let newer = segments.reduce((sum, { size }) => sum + size, 0);
  const first = segments.findIndex(({ size }) => (newer -= size) >= GROWTH * size);
  return first < 0 ? [] : segments.slice(first);
}

async function merge(segments: readonly Segment[], hasOlder: boolean): Promise<Segment> {
  const builder = createSegmentBuilder();
  const removed = new Set(hasOlder ? segments.flatMap(({ removedIds }) => removedIds) : []);
  let count = 0;
  for (const facts of allFacts(createSnapshot(segments))) {
    builder.add(facts);
    removed.delete(facts.id);
    // The local server answers requests on this thread.
    if (++count % DOCUMENTS_PER_TURN === 0) await setImmediate();
  }
  return builder.build([...removed]);
}

/** Replaces a run of segments by one that says the same. Others may publish meanwhile. */
export async function compact({ table, blobs }: Storage, ref: CollectionRef): Promise<void> {
  let collection = await reloadCollection(table, ref);
  const run = dueForMerging(collection?.segments ?? []);
  if (!collection || run.length < 2) return;
  const segments = await Promise.all(run.map(({ id }) => readSegment(blobs, ref, id)));
  if (!segments.every((segment) => segment !== undefined)) return;
  const merged = await writeSegment(blobs, ref, await merge(segments, run[0] !== collection.segments[0]));

  for (let attempt = 0; (collection = await reloadCollection(table, ref)); attempt++) {
    const current = collection.segments;
    const at = current.findIndex(({ id }) => id === run[0]!.id);
    if (!run.every(({ id }, offset) => current[at + offset]?.id === id)) return;
    const replacement = merged.size > 0 ? [merged] : [];
    if (await updateCollection(table, collection, { segments: current.toSpliced(at, run.length, ...replacement) }))
      return;
    await backOff(attempt);
  }
  await blobs.delete([segmentKey(ref, merged.id)]);
}

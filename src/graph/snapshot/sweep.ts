import { backOff } from '../backoff.ts';
import { reloadCollection, updateCollection, type CollectionRef, type Collection } from '../collections.ts';
import { timeOfId } from '../ids.ts';
import type { Storage } from '../storage.ts';
import { readSegment, segmentsPrefix } from './segment-file.ts';
import { segmentIdsOf } from './snapshot-cache.ts';

/** Longer than a Lambda function can run, so no segment is deleted while its writer may still publish it. */
export const SWEEP_INTERVAL_MS = 20 * 60_000;

/** Deletes the segments that have been out of use since the sweep before. Until then, cursors can still read them. */
export async function sweepSegments({ table, blobs }: Storage, seen: Collection): Promise<void> {
  const isDue = ({ lastSweep }: Collection) => Date.now() - lastSweep.at >= SWEEP_INTERVAL_MS;
  const collection = isDue(seen) && (await reloadCollection(table, seen));
  if (!collection || !isDue(collection)) return;
  const kept = segmentIdsOf(collection);
  if (!(await updateCollection(table, collection, { lastSweep: { at: Date.now(), kept } }))) return;

  const { lastSweep } = collection;
  const inUse = new Set([...kept, ...lastSweep.kept]);
  const prefix = segmentsPrefix(collection);
  const isStale = (id: string) => timeOfId(id) < lastSweep.at && !inUse.has(id);
  await blobs.delete((await blobs.list(prefix)).filter((key) => isStale(key.slice(prefix.length))));
}

/** Forgets segments whose files are lost or damaged. Publishing every document then makes the graph whole again. */
export async function dropLostSegments({ table, blobs }: Storage, ref: CollectionRef): Promise<void> {
  const lost = new Set<string>();
  for (const { id } of (await reloadCollection(table, ref))?.segments ?? [])
    if (!(await readSegment(blobs, ref, id))) lost.add(id);

  for (let attempt = 0; lost.size > 0; attempt++) {
    const collection = await reloadCollection(table, ref);
    const segments = collection?.segments.filter(({ id }) => !lost.has(id));
    if (!collection || (await updateCollection(table, collection, { segments }))) return;
    await backOff(attempt);
  }
}

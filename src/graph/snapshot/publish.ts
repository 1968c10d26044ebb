import { backOff } from '../backoff.ts';
import { reloadCollection, updateCollection, type CollectionRef, type SegmentRef } from '../collections.ts';
import type { DocumentRecord } from '../document-record.ts';
import { oneAtATime } from '../one-at-a-time.ts';
import { openRecord, readRecords } from '../read-documents.ts';
import type { Storage } from '../storage.ts';
import { compact } from './compact.ts';
import { factsOf } from './facts.ts';
import { createSegmentBuilder } from './segment-builder.ts';
import { segmentKey, writeSegment } from './segment-file.ts';
import { sweepSegments } from './sweep.ts';

// Only saves tries: the conditional write is what keeps publishers in order.
const inTurn = oneAtATime();

async function writeDelta(
  { table, blobs }: Storage,
  ref: CollectionRef,
  ids: readonly string[],
  records: ReadonlyMap<string, DocumentRecord>,
): Promise<SegmentRef> {
  const builder = createSegmentBuilder();
  const removedIds: string[] = [];
  for (const id of new Set(ids)) {
    const document = await openRecord(table, ref, records.get(id));
    const facts = document && factsOf(ref, document);
    if (facts) builder.add(facts);
    else removedIds.push(id);
  }
  return writeSegment(blobs, ref, builder.build(removedIds));
}

/**
 * The documents are read after the collection, and the write applies only if the collection is still the same. So a
 * newer segment never holds an older state of a document, however often and in whatever order this runs.
 */
async function appendDelta(storage: Storage, ref: CollectionRef, ids: readonly string[]) {
  const { table, blobs } = storage;
  let delta: { segment: SegmentRef; versions: string } | undefined;
  for (let attempt = 0; ; attempt++) {
    const collection = await reloadCollection(table, ref);
    if (!collection) {
      if (delta) await blobs.delete([segmentKey(ref, delta.segment.id)]);
      return undefined;
    }
    // The write applied after all, and only its reply was lost.
    if (collection.segments.some(({ id }) => id === delta?.segment.id)) return collection;

    const records = await readRecords(table, ref, ids);
    const versions = ids.map((id) => records.get(id)?.version).join();
    if (delta?.versions !== versions) delta = { segment: await writeDelta(storage, ref, ids, records), versions };
    const published = await updateCollection(table, collection, { segments: [...collection.segments, delta.segment] });
    if (published) return published;
    await backOff(attempt);
  }
}

/**
 * Brings the graph into line with what the table now holds of these documents. Call it after any change to them.
 * False if the collection has been deleted.
 */
export async function publishDocuments(storage: Storage, ref: CollectionRef, ids: readonly string[]): Promise<boolean> {
  const collection = await inTurn(ref.id, () => appendDelta(storage, ref, ids));
  if (!collection) return false;
  await inTurn(`compact ${ref.id}`, () => compact(storage, ref));
  await sweepSegments(storage, collection);
  return true;
}

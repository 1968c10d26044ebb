import { LRUCache } from 'lru-cache';
import { AnamnesisError } from '../../domain/errors.ts';
import type { BlobStore } from '../blob-store.ts';
import type { Collection } from '../collections.ts';
import type { CollectionKey } from '../partitions.ts';
import { readSegment, segmentKey } from './segment-file.ts';
import { COLUMN_NAMES, type Segment } from './segment.ts';
import { createSnapshot, type Snapshot } from './snapshot.ts';

const MAX_CACHED_BYTES = 700_000_000;
const BYTES_PER_STRING = 64;
// A segment that compaction has retired is not asked for again, so it leaves by age.
const IDLE = { ttl: 20 * 60_000, ttlAutopurge: true, updateAgeOnGet: true };

const sizeOf = (segment: Segment): number =>
  COLUMN_NAMES.reduce((sum, name) => sum + segment[name].byteLength, 0) +
  BYTES_PER_STRING * (1 + segment.documentIds.length + segment.conceptIds.length + segment.subject.length);

export type Snapshots = ReturnType<typeof createSnapshotCache>;

/** A new snapshot costs only the segments that this process has not yet read. */
export function createSnapshotCache(blobs: BlobStore) {
  const segments = new LRUCache<string, Segment, { collection: CollectionKey; id: string }>({
    ...IDLE,
    maxSize: MAX_CACHED_BYTES,
    sizeCalculation: sizeOf,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => readSegment(blobs, context.collection, context.id),
  });
  const snapshots = new LRUCache<string, Snapshot>({ ...IDLE, max: 8 });

  /** The snapshot that these segments make up, unless one of them has been deleted. */
  async function at(collection: CollectionKey, segmentIds: readonly string[]): Promise<Snapshot | undefined> {
    const found = await Promise.all(
      segmentIds.map((id) => segments.fetch(segmentKey(collection, id), { context: { collection, id } })),
    );
    if (!found.every((segment) => segment !== undefined)) return undefined;
    const key = segmentKey(collection, segmentIds.join());
    if (!snapshots.has(key)) snapshots.set(key, createSnapshot(found));
    return snapshots.get(key);
  }

  return {
    at,
    async current(collection: Collection): Promise<Snapshot> {
      const snapshot = await at(collection, segmentIdsOf(collection));
      if (snapshot) return snapshot;
      throw new AnamnesisError(
        'NOT_FOUND',
        "Part of this collection's graph is missing or damaged. reextractCollection rebuilds it.",
      );
    },
  };
}

export const segmentIdsOf = (collection: Collection): string[] => collection.segments.map(({ id }) => id);

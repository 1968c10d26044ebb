import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { collectionPrefix, type BlobStore } from '../blob-store.ts';
import type { SegmentRef } from '../collections.ts';
import { newId } from '../ids.ts';
import type { CollectionKey } from '../partitions.ts';
import { checkStoredFormat, STORED_FORMAT } from '../stored-format.ts';
import { COLUMN_NAMES, COLUMNS, type ColumnName, type Segment, type SegmentLists } from './segment.ts';

interface Header extends SegmentLists {
  readonly format: number;
  /** Each column's name and size in bytes, in the order of the file. */
  readonly columns: readonly (readonly [ColumnName, number])[];
}

// zlib's default of 16 KB costs a trip through the thread pool for each such piece.
const chunkSize = 1 << 20;

const unlessDamaged = (error: NodeJS.ErrnoException) =>
  error.code === 'Z_DATA_ERROR' || error.code === 'Z_BUF_ERROR' ? undefined : Promise.reject(error);

export const segmentsPrefix = (collection: CollectionKey): string =>
  `${collectionPrefix(collection, 'derived')}segments/`;

export const segmentKey = (collection: CollectionKey, id: string): string => segmentsPrefix(collection) + id;

/** Gzip of: the header's length in four bytes, the header as JSON, and the columns, all little-endian. */
export async function writeSegment(blobs: BlobStore, collection: CollectionKey, segment: Segment): Promise<SegmentRef> {
  const { documentIds, removedIds, conceptIds, qualifiers } = segment;
  const columns = COLUMN_NAMES.map((name) => [name, segment[name].byteLength] as const);
  const header: Header = { format: STORED_FORMAT, columns, documentIds, removedIds, conceptIds, qualifiers };
  const json = Buffer.from(JSON.stringify(header));
  const length = Buffer.alloc(4);
  length.writeUInt32LE(json.length);
  const bytes = Buffer.concat([length, json, ...COLUMN_NAMES.map((name) => new Uint8Array(segment[name].buffer))]);
  const id = newId();
  await blobs.put(segmentKey(collection, id), await promisify(gzip)(bytes, { level: 3, chunkSize }));
  return { id, size: documentIds.length + removedIds.length };
}

/** Undefined if its file is missing or damaged. */
export async function readSegment(blobs: BlobStore, collection: CollectionKey, id: string) {
  const file = await blobs.get(segmentKey(collection, id));
  const bytes = file?.length && (await promisify(gunzip)(file, { chunkSize }).catch(unlessDamaged));
  if (!bytes) return undefined;
  let at = 4 + bytes.readUInt32LE();
  const { format, columns, ...lists } = JSON.parse(bytes.toString('utf8', 4, at)) as Header;
  checkStoredFormat(format);
  const arrays = columns.map(([name, size]) => {
    const aligned = new Uint8Array(bytes.subarray(at, (at += size)));
    return [name, new COLUMNS[name](aligned.buffer)];
  });
  return { ...lists, ...Object.fromEntries(arrays) } as Segment;
}

import { digestOf, newId } from './ids.ts';
import { collectionPartition, type CollectionKey } from './partitions.ts';
import { NO_ITEM, type Key, type Table } from './table.ts';

/** Leaves room for the other attributes in an item of 400 KB. */
const MAX_BODY_BYTES = 350_000;

export type DocumentStatus = 'QUEUED' | 'DONE' | 'FAILED';

export interface DocumentState {
  /** A deleted document keeps only its id, its version and the time, so that no late write can bring it back. */
  readonly status: DocumentStatus | 'DELETED';
  /** Of all that was submitted. */
  readonly digest?: string | undefined;
  readonly characters?: number | undefined;
  readonly submittedAt?: string | undefined;
  readonly modelVersion?: string | undefined;
  readonly failureReason?: string | undefined;
}

/** A document's item, whose sort key is the caller's id. */
export interface DocumentRecord extends DocumentState, Key {
  readonly version: number;
  readonly body?: Uint8Array;
  /** In place of a body too large for the item: what the sort keys of its parts start with. */
  readonly parts?: { readonly prefix: string; readonly count: number };
}

interface Part extends Key {
  /** The version of the record that it was written for. */
  readonly version: number;
  readonly bytes: Uint8Array;
}

export const recordKey = (collection: CollectionKey, id: string): Key => ({
  pk: collectionPartition(collection, 'documents'),
  sk: id,
});

const partsOf = (id: string): string => `${digestOf(id)}#`;

async function writeParts(table: Table, collection: CollectionKey, id: string, version: number, body: Buffer) {
  const pk = collectionPartition(collection, 'parts');
  const prefix = `${partsOf(id)}${newId()}#`;
  const count = Math.ceil(body.length / MAX_BODY_BYTES);
  const parts = Array.from({ length: count }, (_, at) => ({
    pk,
    sk: prefix + String(at).padStart(4, '0'),
    version,
    bytes: body.subarray(at * MAX_BODY_BYTES, (at + 1) * MAX_BODY_BYTES),
  }));
  await table.putMany<Part>(parts);
  return { prefix, count };
}

/**
 * Deletes the parts of earlier versions, and of writers that lost or died. Parts for a later version stay: their
 * writer may be about to publish them.
 */
export async function sweepParts(table: Table, collection: CollectionKey, id: string): Promise<void> {
  const range = { prefix: partsOf(id), attributes: ['version'] };
  const parts = await table.all<Part>(collectionPartition(collection, 'parts'), range);
  const record = parts.length > 0 && (await table.get<DocumentRecord>(recordKey(collection, id)));
  if (!record) return;
  const isInUse = ({ sk }: Part) => record.parts !== undefined && sk.startsWith(record.parts.prefix);
  await table.deleteMany(parts.filter((part) => part.version <= record.version && !isInUse(part)));
}

/** Writes the version after `previous`, whole, with one conditional write. False if another writer came first. */
export async function writeRecord(
  table: Table,
  collection: CollectionKey,
  id: string,
  previous: DocumentRecord | undefined,
  { status, digest, characters, submittedAt, modelVersion, failureReason }: DocumentState,
  body?: Buffer,
): Promise<boolean> {
  const version = (previous?.version ?? 0) + 1;
  const isLarge = body !== undefined && body.length > MAX_BODY_BYTES;
  const record: DocumentRecord = {
    ...recordKey(collection, id),
    ...{ version, status, digest, characters, submittedAt, modelVersion, failureReason },
    ...(isLarge ? { parts: await writeParts(table, collection, id, version, body) } : { body }),
  };
  const isWritten = await table.putIf(record, previous ? { version: previous.version } : NO_ITEM);
  if (isLarge || previous?.parts) await sweepParts(table, collection, id);
  return isWritten;
}

/** Undefined if the record has been replaced and its parts are gone. */
export async function readRecordBody(
  table: Table,
  collection: CollectionKey,
  { body, parts }: DocumentRecord,
): Promise<Uint8Array | undefined> {
  if (!parts) return body;
  const found = await table.all<Part>(collectionPartition(collection, 'parts'), { prefix: parts.prefix });
  return found.length === parts.count ? Buffer.concat(found.map(({ bytes }) => bytes)) : undefined;
}

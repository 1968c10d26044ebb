import { backOff } from './backoff.ts';
import { unpackBody, type DocumentBody } from './document-body.ts';
import { isDocumentId } from './document-input.ts';
import { readRecordBody, recordKey, type DocumentRecord } from './document-record.ts';
import { collectionPartition, type CollectionKey } from './partitions.ts';
import type { Page, Range, Table } from './table.ts';

export interface StoredDocument extends DocumentBody {
  readonly id: string;
  readonly record: DocumentRecord;
}

/** Records by id, those of deleted documents included. Their bodies are still packed. */
export const readRecords = (table: Table, collection: CollectionKey, ids: readonly string[]) =>
  table.getMany<DocumentRecord>(collectionPartition(collection, 'documents'), ids.filter(isDocumentId));

export const listRecords = (table: Table, collection: CollectionKey, range: Range): Promise<Page<DocumentRecord>> =>
  table.page<DocumentRecord>(collectionPartition(collection, 'documents'), range);

/** The record's document, or a later version if that one was replaced while its parts were being read. */
export async function openRecord(
  table: Table,
  collection: CollectionKey,
  found: DocumentRecord | undefined,
): Promise<StoredDocument | undefined> {
  for (let record = found, attempt = 0; record && record.status !== 'DELETED'; attempt++) {
    const bytes = await readRecordBody(table, collection, record);
    if (bytes) return { ...unpackBody(bytes), id: record.sk, record };
    await backOff(attempt);
    record = await table.get<DocumentRecord>(recordKey(collection, record.sk));
  }
  return undefined;
}

export const readDocument = async (table: Table, collection: CollectionKey, id: string) =>
  openRecord(table, collection, (await readRecords(table, collection, [id])).get(id));

/** Every document by id, one in memory at a time: what an export or an analysis reads. */
export async function* allDocuments(
  table: Table,
  collection: CollectionKey,
  after?: string,
): AsyncGenerator<StoredDocument> {
  for await (const record of table.items<DocumentRecord>(collectionPartition(collection, 'documents'), { after })) {
    const document = await openRecord(table, collection, record);
    if (document) yield document;
  }
}

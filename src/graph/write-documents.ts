import pMap from 'p-map';
import type { Extraction } from '../domain/extraction.ts';
import { backOff } from './backoff.ts';
import { packBody } from './document-body.ts';
import type { DocumentInput } from './document-input.ts';
import { recordKey, writeRecord, type DocumentRecord, type DocumentState } from './document-record.ts';
import { digestOf } from './ids.ts';
import type { CollectionKey } from './partitions.ts';
import { openRecord, readRecords, type StoredDocument } from './read-documents.ts';
import type { Table } from './table.ts';

/** A checked document beside what is stored under its id. */
export interface Submission {
  readonly document: DocumentInput;
  readonly digest: string;
  readonly record: DocumentRecord | undefined;
  /** When it was submitted, if it has waited since. It then gives way to what was submitted or deleted later. */
  readonly waitingSince?: string | undefined;
}

export const isUnchanged = ({ digest, record }: Submission): boolean => record?.digest === digest;

export const isStillToStore = (submission: Submission): boolean => {
  const { record, waitingSince } = submission;
  const isOvertaken = waitingSince !== undefined && (record?.submittedAt ?? '') > waitingSince;
  return !isOvertaken && !isUnchanged(submission);
};

export async function compareWithStored(
  table: Table,
  collection: CollectionKey,
  documents: readonly DocumentInput[],
  waitingSince?: string,
): Promise<Submission[]> {
  const ids = documents.map(({ id }) => id);
  const records = await readRecords(table, collection, ids);
  return documents.map((document) => ({
    document,
    digest: digestOf(collection.id, document.text, document.source, document.date, document.author, document.metadata),
    record: records.get(document.id),
    waitingSince,
  }));
}

async function storeOne(table: Table, collection: CollectionKey, submission: Submission): Promise<void> {
  const { document, digest, waitingSince } = submission;
  for (let record = submission.record, attempt = 0; isStillToStore({ ...submission, record }); attempt++) {
    // Where only the source, date, author or metadata differ, the result still holds.
    const mayBeSameText = record?.status === 'DONE' && record.characters === document.text.length;
    const stored = mayBeSameText ? await openRecord(table, collection, record) : undefined;
    const kept = stored?.result && stored.text === document.text ? stored : undefined;
    const state: DocumentState = {
      status: kept ? 'DONE' : 'QUEUED',
      modelVersion: kept?.record.modelVersion,
      digest,
      characters: document.text.length,
      submittedAt: waitingSince ?? new Date().toISOString(),
    };
    const body = packBody({ ...document, result: kept?.result });
    if (await writeRecord(table, collection, document.id, record, state, body)) return;
    await backOff(attempt);
    record = await table.get<DocumentRecord>(recordKey(collection, document.id));
  }
}

export async function storeDocuments(table: Table, collection: CollectionKey, submissions: readonly Submission[]) {
  await pMap(submissions, (submission) => storeOne(table, collection, submission), { concurrency: 16 });
}

/** False if the document has been replaced or deleted since it was read. */
export function saveResult(table: Table, collection: CollectionKey, document: StoredDocument, result: Extraction) {
  const { id, record } = document;
  const state = { ...record, status: 'DONE', modelVersion: result.modelVersion, failureReason: undefined } as const;
  return writeRecord(table, collection, id, record, state, packBody({ ...document, result }));
}

/** A document that has a result keeps it. False if the document has been replaced or deleted since it was read. */
export async function saveFailure(table: Table, collection: CollectionKey, document: StoredDocument, reason: string) {
  const { id, record } = document;
  if (record.status === 'DONE') return true;
  const state = { ...record, status: 'FAILED', failureReason: reason } as const;
  return writeRecord(table, collection, id, record, state, packBody(document));
}

export async function eraseDocument(table: Table, collection: CollectionKey, id: string): Promise<void> {
  const state: DocumentState = { status: 'DELETED', submittedAt: new Date().toISOString() };
  for (let attempt = 0; ; attempt++) {
    const record = await table.get<DocumentRecord>(recordKey(collection, id));
    // Written even where there is no record, since the new version is what lets a dead writer's parts be swept.
    if (await writeRecord(table, collection, id, record, state)) return;
    await backOff(attempt);
  }
}

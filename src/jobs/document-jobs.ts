import { AnamnesisError } from '../domain/errors.ts';
import { checkCollectionName, findOrCreateCollection, hideCollection, type Collection } from '../graph/collections.ts';
import {
  checkDocument,
  checkDocumentId,
  MAX_DOCUMENTS_PER_REQUEST,
  type DocumentInput,
} from '../graph/document-input.ts';
import { countCharacters } from '../graph/queries/figures.ts';
import { readRecords } from '../graph/read-documents.ts';
import { segmentIdsOf } from '../graph/snapshot/snapshot-cache.ts';
import { compareWithStored, eraseDocument, isUnchanged, storeDocuments } from '../graph/write-documents.ts';
import type { ReadOptions } from '../import/options.ts';
import { checkRoom, usageOf } from './allowance.ts';
import { inDocumentBatches } from './document-batches.ts';
import type { Job } from './job.ts';
import type { Services } from './services.ts';
import { startJob } from './start-job.ts';
import { planStep } from './step.ts';
import { purgeCollection, unpublishDocument } from './steps/delete.ts';
import { extractDocuments } from './steps/extract-documents.ts';
import { splitUpload } from './steps/import-upload.ts';
import { walkCollection } from './steps/walk-collection.ts';
import { withUpload } from './uploads.ts';

const MAX_READ_OPTIONS_LENGTH = 10_000;

function checkCount({ length }: readonly unknown[]): void {
  if (length > MAX_DOCUMENTS_PER_REQUEST)
    throw new AnamnesisError(
      'LIMIT_EXCEEDED',
      `A request takes at most ${MAX_DOCUMENTS_PER_REQUEST.toLocaleString('en-US')} documents. Send several, or upload a file.`,
    );
}

function checkDocumentAt(document: DocumentInput, index: number): DocumentInput {
  try {
    return checkDocument(document);
  } catch (error) {
    if (!(error instanceof AnamnesisError)) throw error;
    throw new AnamnesisError(error.code, `documents[${index}]: ${error.message} Nothing was stored.`);
  }
}

const extractionSteps = (ids: readonly string[], charactersOf: (id: string) => number) =>
  inDocumentBatches(ids, charactersOf).map((batch) => planStep(extractDocuments, { ids: batch }, batch.length));

export async function submitDocuments(
  services: Services,
  tenant: string,
  name: string,
  inputs: readonly DocumentInput[],
) {
  const { table } = services;
  checkCount(inputs);
  const documents = new Map(inputs.map(checkDocumentAt).map((document) => [document.id, document]));
  const collection = await findOrCreateCollection(table, tenant, name);
  const changed = (await compareWithStored(table, collection, [...documents.values()])).filter(
    (one) => !isUnchanged(one),
  );
  await checkRoom(services, collection, [...documents.keys()]);
  return startJob(services, {
    tenant,
    kind: 'EXTRACT',
    collection,
    // Unchanged documents too: the job that first stored them may not be done.
    steps: extractionSteps([...documents.keys()], (id) => documents.get(id)!.text.length),
    usage: usageOf(changed.map(({ document }) => document)),
    write: () => storeDocuments(table, collection, changed),
  });
}

export async function importUpload(
  services: Services,
  tenant: string,
  name: string,
  uploadId: string,
  options: ReadOptions,
) {
  checkCollectionName(name);
  if (JSON.stringify(options).length > MAX_READ_OPTIONS_LENGTH)
    throw new AnamnesisError('LIMIT_EXCEEDED', 'The names of the columns are too long.');
  await withUpload(services.blobs, tenant, uploadId, async () => {});
  const collection = await findOrCreateCollection(services.table, tenant, name);
  return startJob(services, {
    tenant,
    kind: 'IMPORT',
    collection,
    steps: [planStep(splitUpload, { uploadId, options })],
  });
}

/** Their characters were charged when they were submitted. */
export async function retryDocuments(
  services: Services,
  collection: Collection,
  ids?: readonly string[],
): Promise<Job> {
  const plan = { tenant: collection.tenant, kind: 'EXTRACT', collection } as const;
  if (!ids) return startJob(services, { ...plan, steps: [planStep(walkCollection, { isForced: false })] });
  checkCount(ids);
  ids.forEach(checkDocumentId);
  const records = await readRecords(services.table, collection, ids);
  return startJob(services, {
    ...plan,
    steps: extractionSteps([...new Set(ids)], (id) => records.get(id)?.characters ?? 0),
  });
}

export async function reextractCollection(services: Services, collection: Collection): Promise<Job> {
  // This is also how a damaged snapshot is mended, so it must not need one.
  const snapshot = await services.snapshots.at(collection, segmentIdsOf(collection));
  return startJob(services, {
    tenant: collection.tenant,
    kind: 'REEXTRACT',
    collection,
    steps: [planStep(walkCollection, { isForced: true })],
    expected: snapshot?.documentCount ?? 0,
    usage: { characters: snapshot ? countCharacters(snapshot) : 0 },
  });
}

export async function deleteDocument(services: Services, collection: Collection, id: string): Promise<Job> {
  checkDocumentId(id);
  const record = (await readRecords(services.table, collection, [id])).get(id);
  return startJob(services, {
    tenant: collection.tenant,
    kind: 'DELETE_DOCUMENT',
    collection,
    steps: [planStep(unpublishDocument, { id }, 1)],
    erasesData: record !== undefined && record.status !== 'DELETED',
    write: () => eraseDocument(services.table, collection, id),
  });
}

export const deleteCollection = (services: Services, collection: Collection): Promise<Job> =>
  startJob(services, {
    tenant: collection.tenant,
    kind: 'DELETE_COLLECTION',
    collection,
    steps: [planStep(purgeCollection, null)],
    erasesData: true,
    write: () => hideCollection(services.table, collection),
  });

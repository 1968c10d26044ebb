import pMap from 'p-map';
import { AnamnesisError } from '../../domain/errors.ts';
import type { Extraction } from '../../domain/extraction.ts';
import { describeError } from '../../domain/log.ts';
import { reloadCollection, type CollectionRef } from '../../graph/collections.ts';
import { sweepParts, type DocumentRecord } from '../../graph/document-record.ts';
import { openRecord, readDocument, readRecords } from '../../graph/read-documents.ts';
import { publishDocuments } from '../../graph/snapshot/publish.ts';
import { saveFailure, saveResult } from '../../graph/write-documents.ts';
import type { Services } from '../services.ts';
import { isLasting } from '../step-errors.ts';
import { planStep, type Failure, type StepContext, type StepResult, type StepType } from '../step.ts';
import { purgeNow } from './delete.ts';

const TRIES = 3;

export interface ExtractInput {
  readonly ids: readonly string[];
  /** Whether documents that are done are extracted again. */
  readonly isForced?: boolean;
}

/** The result, or why the text cannot have one. What may pass with time is thrown. */
async function tryToExtract(services: Services, tenant: string, text: string): Promise<Extraction | string> {
  const extractor = await services.extractor(tenant, 'background');
  for (let attempt = 1; ; attempt++) {
    try {
      return await extractor.extract(text);
    } catch (error) {
      if (isLasting(error)) return error.message;
      if (error instanceof AnamnesisError) throw error;
      services.log.warn('An extraction failed', { tenant, attempt, error: describeError(error) });
      if (attempt === TRIES) return `The extractor failed on this text ${TRIES} times.`;
    }
  }
}

/** Brings whatever version is stored under the id to DONE or FAILED. Gives the reason in the second case. */
async function settle(
  { table }: Services,
  collection: CollectionRef,
  record: DocumentRecord,
  isForced: boolean,
  read: (text: string) => Promise<Extraction | string>,
): Promise<string | undefined> {
  // A writer that died may have left parts behind.
  if (record.parts || record.status === 'DELETED' || (record.status === 'QUEUED' && record.version > 1))
    await sweepParts(table, collection, record.sk);
  if (record.status === 'DONE' && !isForced) return undefined;
  let document = await openRecord(table, collection, record);
  while (document) {
    const result = await read(document.text);
    const isFailure = typeof result === 'string';
    if (
      await (isFailure
        ? saveFailure(table, collection, document, result)
        : saveResult(table, collection, document, result))
    )
      return isFailure ? result : undefined;
    document = await readDocument(table, collection, record.sk);
    if (document?.record.status === 'DONE' && !isForced) break;
  }
  return undefined;
}

async function settleAll(
  { ids, isForced = false }: ExtractInput,
  { services, job }: StepContext,
  read: (text: string) => Promise<Extraction | string>,
): Promise<StepResult> {
  const collection = job.collection!;
  const records = await readRecords(services.table, collection, ids);
  const failures: Failure[] = [];
  const errors: unknown[] = [];

  async function settleOne(documentId: string): Promise<void> {
    // Without a model no document can succeed, and each would try to load it again.
    if (errors.some((error) => (error as AnamnesisError).code === 'MODEL_UNAVAILABLE')) return;
    const record = records.get(documentId);
    const reason = record ? await settle(services, collection, record, isForced, read) : 'It is not stored.';
    if (reason) failures.push({ documentId, reason });
  }

  if (await reloadCollection(services.table, collection))
    await pMap(ids, (id) => settleOne(id).catch((error: unknown) => errors.push(error)), { concurrency: 4 });
  // Published even after an error, so that one document holds up no other.
  if (ids.length > 0 && !(await publishDocuments(services, collection, ids))) {
    // The documents may have been written after the collection was erased.
    await purgeNow(services, collection, ids);
    return { failed: ids.length, error: 'The collection was deleted.' };
  }
  if (errors.length > 0) throw errors[0];
  return { completed: ids.length - failures.length, failed: failures.length, failures };
}

export const extractDocuments: StepType<ExtractInput> = {
  name: 'extract-documents',

  run: (input, context) =>
    settleAll(input, context, (text) => tryToExtract(context.services, context.job.tenant, text)),

  /** A batch does not say which document brought the worker down, so each gets tries of its own. */
  async giveUp(input, context, reason) {
    if (input.ids.length <= 1) return settleAll(input, context, async () => reason);
    for (const [index, id] of input.ids.entries())
      await context.spawn(index, planStep(extractDocuments, { ...input, ids: [id] }, 1));
    return {};
  },
};

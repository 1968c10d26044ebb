import { createMeter, dayOf } from '../../access/usage.ts';
import { AnamnesisError } from '../../domain/errors.ts';
import { collectionPrefix } from '../../graph/blob-store.ts';
import { checkDocument, type DocumentInput } from '../../graph/document-input.ts';
import { compareWithStored, isStillToStore, storeDocuments } from '../../graph/write-documents.ts';
import type { ReadOptions } from '../../import/options.ts';
import type { InputFile } from '../../import/read-documents.ts';
import { createIdCheck } from '../../import/repeated-ids.ts';
import { checkRoom, usageOf } from '../allowance.ts';
import { isFullBatch } from '../document-batches.ts';
import { isLasting } from '../step-errors.ts';
import { planStep, type Failure, type StepContext, type StepType } from '../step.ts';
import { uploadKey, withUpload } from '../uploads.ts';
import { extractDocuments } from './extract-documents.ts';

const MAX_ROWS = 200_000;
/** More would not fit the step's item. All are counted. */
const MAX_LISTED_FAILURES = 500;

async function* checkedRows(file: InputFile, options: ReadOptions): AsyncGenerator<DocumentInput | Failure> {
  const { readDocuments } = await import('../../import/read-documents.ts');
  const checkId = createIdCheck();
  let rows = 0;
  for await (const row of readDocuments(file, options)) {
    if (++rows > MAX_ROWS)
      throw new AnamnesisError(
        'LIMIT_EXCEEDED',
        `Only the first ${MAX_ROWS.toLocaleString('en-US')} rows of an upload are read. Split the file.`,
      );
    const { place } = row;
    if ('problem' in row) {
      yield { place, reason: row.problem };
      continue;
    }
    const seen = checkId(row.document, place);
    if (seen === 'SAME') continue;
    try {
      yield seen === 'NEW' ? checkDocument(row.document) : { place, reason: seen.problem };
    } catch (error) {
      if (!isLasting(error)) throw error;
      yield { place, reason: error.message };
    }
  }
}

/** Gathers documents into chunks, each a blob with a step of its own, and charges for them as it goes. */
function createChunker({ services, job, spawn }: StepContext) {
  const { table, blobs, defaultQuota } = services;
  const collection = job.collection!;
  const meter = createMeter(table, defaultQuota, { id: job.id, day: dayOf(Date.parse(job.createdAt)) });
  let chunk: DocumentInput[] = [];
  let [index, characters] = [0, 0];

  async function flush(): Promise<void> {
    const documents = chunk;
    [chunk, characters] = [[], 0];
    if (documents.length === 0) return;
    const key = `${collectionPrefix(collection, 'uploads')}${job.id}-${index}`;
    const ids = documents.map(({ id }) => id);
    await checkRoom(services, collection, ids);
    await meter.charge(job.tenant, usageOf(documents));
    await spawn(index++, planStep(storeChunk, { key, ids }, ids.length), () =>
      blobs.put(key, Buffer.from(JSON.stringify(documents))),
    );
  }

  async function add(document: DocumentInput): Promise<void> {
    characters += document.text.length + JSON.stringify(document.metadata ?? '').length;
    if (isFullBatch(chunk.push(document), characters)) await flush();
  }
  return { add, flush };
}

export const splitUpload: StepType<{ readonly uploadId: string; readonly options: ReadOptions }> = {
  name: 'split-upload',

  async run({ uploadId, options }, context) {
    const chunker = createChunker(context);
    const failures: Failure[] = [];
    let failed = 0;
    let error: string | undefined;
    const note = (fault: unknown) => (isLasting(fault) ? void (error ??= fault.message) : Promise.reject(fault));

    await withUpload(context.services.blobs, context.job.tenant, uploadId, async (file) => {
      for await (const row of checkedRows(file, options)) {
        if ('text' in row) await chunker.add(row);
        else if (++failed <= MAX_LISTED_FAILURES) failures.push(row);
      }
    }).catch(note);
    // The rows before a fault are good.
    await chunker.flush().catch(note);
    return { failed, failures, error };
  },

  /** After an error the file stays until it expires, so that other columns or another encoding can be tried. */
  async cleanUp({ uploadId }, { services, job }, { error }) {
    if (!error) await services.blobs.delete([uploadKey(job.tenant, uploadId)]);
  },
};

/** A chunk's documents beside what is stored. None once the chunk has been deleted. */
async function readChunk(key: string, { services: { table, blobs }, job }: StepContext) {
  const documents = JSON.parse((await blobs.get(key))?.toString() ?? '[]') as DocumentInput[];
  return compareWithStored(table, job.collection!, documents, job.createdAt);
}

export const storeChunk: StepType<{ readonly key: string; readonly ids: readonly string[] }> = {
  name: 'store-chunk',

  async run({ key, ids }, context) {
    const { services, job, spawn } = context;
    await storeDocuments(services.table, job.collection!, await readChunk(key, context));
    await services.blobs.delete([key]);
    await spawn(0, planStep(extractDocuments, { ids }, ids.length));
    return {};
  },

  /** What was stored is extracted. The rest has failed, even where an older version stands under its id. */
  async giveUp({ key, ids }, context) {
    const unstored = new Set((await readChunk(key, context)).filter(isStillToStore).map(({ document }) => document.id));
    const stored = ids.filter((id) => !unstored.has(id));
    const next = await context.spawn(0, planStep(extractDocuments, { ids: stored }, stored.length));
    await context.services.blobs.delete([key]);
    const failures = ids
      .filter((id) => !next.ids.includes(id))
      .map((documentId) => ({ documentId, reason: 'It could not be stored. Import it again.' }));
    return { failed: failures.length, failures };
  },
};

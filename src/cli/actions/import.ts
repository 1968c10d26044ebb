import { checkDocument } from '../../graph/document-input.ts';
import { createIdCheck } from '../../import/repeated-ids.ts';
import type { ImportedDocument } from '../../import/to-document.ts';
import { withApi, type ApiClient } from '../api-client.ts';
import { listInputs, readInputs, type InputRow } from '../input-files.ts';
import type { ConnectionFlags } from '../options/connection.ts';
import { toReadOptions, type ReadingFlags } from '../options/reading.ts';
import { formatCount, progress } from '../progress.ts';
import { messageOf, printable, printLines, reportFailure } from '../terminal.ts';
import { failuresOf, waitForJob } from '../wait-for-job.ts';

interface ImportFlags extends ReadingFlags, ConnectionFlags {
  readonly collection: string;
  readonly wait: boolean;
}

interface Tally {
  stored: number;
  copies: number;
  skipped: number;
  failed: number;
}

interface Submission {
  readonly jobId: string;
  readonly size: number;
}

const BATCH_DOCUMENTS = 500;
// Escaping inside Lambda's event can double it, and the event may be 6 MB.
const BATCH_BYTES = 2_500_000;

const SUBMIT = `mutation ($collection: String!, $documents: [DocumentInput!]!) {
  submitDocuments(collection: $collection, documents: $documents) { id }
}`;

/** One invalid document would refuse its whole batch, so each is checked here as the server will check it. */
async function* acceptable(rows: AsyncIterable<InputRow>, tally: Tally): AsyncIterable<ImportedDocument> {
  const checkId = createIdCheck();
  function judge(row: InputRow): 'SAME' | { problem: string } | { document: ImportedDocument } {
    if ('problem' in row) return row;
    try {
      checkDocument(row.document);
    } catch (error) {
      return { problem: messageOf(error) };
    }
    const verdict = checkId(row.document, row.place);
    return verdict === 'NEW' ? { document: row.document } : verdict;
  }
  for await (const row of rows) {
    const verdict = judge(row);
    if (verdict === 'SAME') tally.copies++;
    else if ('document' in verdict) yield verdict.document;
    else {
      tally.skipped++;
      reportFailure(`${row.place}: ${verdict.problem}`);
    }
  }
}

async function* inBatches(documents: AsyncIterable<ImportedDocument>): AsyncIterable<ImportedDocument[]> {
  let batch: ImportedDocument[] = [];
  let bytes = 0;
  for await (const document of documents) {
    const size = Buffer.byteLength(JSON.stringify(document));
    if (batch.length === BATCH_DOCUMENTS || (batch.length > 0 && bytes + size > BATCH_BYTES)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(document);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}

async function submitAll(api: ApiClient, collection: string, rows: AsyncIterable<InputRow>, tally: Tally) {
  const submissions: Submission[] = [];
  for await (const documents of inBatches(acceptable(rows, tally))) {
    const { submitDocuments: job } = await api<{ submitDocuments: { id: string } }>(SUBMIT, { collection, documents });
    submissions.push({ jobId: job.id, size: documents.length });
    tally.stored += documents.length;
    progress.show(`${formatCount(tally.stored)} documents stored`);
  }
  return submissions;
}

async function waitForAll(api: ApiClient, submissions: readonly Submission[], tally: Tally): Promise<void> {
  let finished = 0;
  for (const { jobId, size } of submissions) {
    const job = await waitForJob(api, jobId, ({ completed, failed }) =>
      progress.bar(finished + completed + failed, tally.stored, 'documents extracted'),
    );
    finished += size;
    tally.failed += job.failed;
    if (job.error) reportFailure(job.error);
    if (job.failed > 0)
      for await (const { documentId, reason } of failuresOf(api, jobId))
        reportFailure(`document ${documentId}: ${reason}`);
  }
}

function summarise({ stored, copies, skipped, failed }: Tally, { collection, wait }: ImportFlags): string[] {
  const counts = { 'Exact copies passed over': copies, 'Rows or files not read': skipped, 'Extraction failed': failed };
  const done = stored - failed;
  return [
    `${wait ? 'Imported' : 'Queued'} ${formatCount(done)} document${done === 1 ? '' : 's'} into ${printable(collection)}.`,
    ...Object.entries(counts).flatMap(([what, count]) => (count > 0 ? [`${what}: ${formatCount(count)}.`] : [])),
  ];
}

/** Keeps no state of its own: the server takes a document that it already has as no change. */
export async function importFiles(paths: readonly string[], flags: ImportFlags): Promise<void> {
  const options = toReadOptions(flags);
  const inputs = await listInputs(paths, options);
  const tally: Tally = { stored: 0, copies: 0, skipped: 0, failed: 0 };
  process.once('SIGINT', () => {
    progress.clear();
    process.stderr.write('Interrupted. Run the same command again to finish the rest.\n');
    process.kill(process.pid, 'SIGINT');
  });
  await withApi(flags, async (api) => {
    const submissions = await submitAll(api, flags.collection, readInputs(inputs, options), tally);
    if (flags.wait) await waitForAll(api, submissions, tally);
  });
  progress.clear();
  await printLines(summarise(tally, flags));
}

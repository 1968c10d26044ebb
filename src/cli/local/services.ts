import { totalmem } from 'node:os';
import { join } from 'node:path';
import { createMeter } from '../../access/usage.ts';
import { createLog } from '../../api/create-log.ts';
import { describeError } from '../../domain/log.ts';
import { createSparqlEngine } from '../../export/sparql/engine.ts';
import type { ExtractorPool } from '../../extraction/pool.ts';
import { createTableIfMissing } from '../../graph/create-table.ts';
import { createSnapshotCache } from '../../graph/snapshot/snapshot-cache.ts';
import { openTable } from '../../graph/table.ts';
import type { Services } from '../../jobs/services.ts';
import { handleMessage } from '../../jobs/worker.ts';
import { createTerminologies } from '../../ontology/terminologies.ts';
import { meterCapacity } from './capacity.ts';
import { startEmbeddedDynamo } from './embedded-dynamo.ts';
import { openFolderBlobStore } from './folder-blob-store.ts';
import { createLocalQueue } from './local-queue.ts';
import { markForScrubbing, scrubIfMarked } from './scrub.ts';

const [TABLE, QUEUE_TABLE] = ['anamnesis', 'queue'];
const EXPIRY_CHECK_MS = 10 * 60_000;

/** The services on a data folder that this process has locked. Closing them closes the pool too. */
export async function openLocalServices(dataDir: string, pool: ExtractorPool) {
  const tablePath = join(dataDir, 'table');
  const dynamo = await startEmbeddedDynamo(tablePath);
  const capacity = meterCapacity(dynamo.client, TABLE);
  await Promise.all([TABLE, QUEUE_TABLE].map((name) => createTableIfMissing(dynamo.client, name)));
  const table = openTable(dynamo.client, TABLE);
  const blobs = openFolderBlobStore(join(dataDir, 'blobs'));
  await blobs.deleteUnfinished();
  const queue = createLocalQueue(openTable(dynamo.client, QUEUE_TABLE));
  const memoryBytes = Math.min(totalmem() / 2, process.constrainedMemory() * 0.85 || Infinity);
  const terminologies = createTerminologies({ table, blobs }, memoryBytes);

  const log = createLog();
  let isClosing = false;
  const services: Services = {
    table,
    blobs,
    queue,
    snapshots: createSnapshotCache(blobs),
    sparql: createSparqlEngine(memoryBytes),
    meter: createMeter(table, {}),
    defaultQuota: {},
    // A step that is cut short by the shutdown is no fault.
    log: { warn: (...entry) => isClosing || log.warn(...entry), error: (...entry) => log.error(...entry) },
    announce: async ({ kind }) => (kind.startsWith('DELETE') ? markForScrubbing(tablePath) : undefined),
    terminologies,
    terminology: terminologies.terminology,
    async extractor(tenant, priority) {
      const caller = { background: priority === 'background', own: await terminologies.ownTerms(tenant) };
      return { modelVersion: pool.modelVersion, extract: (text, options) => pool.extract(text, options, caller) };
    },
  };

  await queue.start((message, options) => handleMessage(services, message, options));
  const expire = () =>
    blobs
      .deleteExpired()
      .catch((error: unknown) => log.warn('Could not delete old files', { error: describeError(error) }));
  await expire();
  const expiry = setInterval(expire, EXPIRY_CHECK_MS).unref();

  async function close(): Promise<void> {
    isClosing = true;
    clearInterval(expiry);
    await Promise.all([queue.stop(), pool.close(), services.sparql.close()]);
    await dynamo.close();
    await scrubIfMarked(tablePath);
  }
  return { services, blobs, capacity, close };
}

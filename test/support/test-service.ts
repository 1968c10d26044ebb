import { inflateRawSync, gunzipSync } from 'node:zlib';
import { paginateScan, type DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { onTestFinished } from 'vitest';
import { SCOPES, type Scope } from '../../src/access/principal.ts';
import { createMeter, type Quota } from '../../src/access/usage.ts';
import { createContext } from '../../src/api/context.ts';
import { createApi } from '../../src/api/server.ts';
import type { Extractor } from '../../src/domain/extraction.ts';
import { createSparqlEngine } from '../../src/export/sparql/engine.ts';
import { BLOB_PREFIXES } from '../../src/graph/blob-prefixes.ts';
import type { DocumentInput } from '../../src/graph/document-input.ts';
import { createSnapshotCache } from '../../src/graph/snapshot/snapshot-cache.ts';
import { openTable } from '../../src/graph/table.ts';
import { MAX_DELIVERIES, type Message } from '../../src/jobs/queue.ts';
import type { JobDoneEvent, Services } from '../../src/jobs/services.ts';
import { handleMessage } from '../../src/jobs/worker.ts';
import { createTerminologies } from '../../src/ontology/terminologies.ts';
import { startBackend } from './backend.ts';
import { clientOf, type Reply } from './graphql-client.ts';
import { scriptedExtractor, terminology } from './scripted-extractor.ts';

interface Options {
  readonly extractor?: Extractor;
  readonly quota?: Quota;
  readonly adapt?: (client: DynamoDBClient, tableName: string) => void;
}

export type TestService = Awaited<ReturnType<typeof startTestService>>;

/** The real API, jobs and store, with a queue that delivers only when and as the test says. */
export async function startTestService({ extractor = scriptedExtractor(), quota = {}, adapt }: Options = {}) {
  const { client, name, blobs } = await startBackend(adapt);
  const table = openTable(client, name);
  const [waiting, sent, events, logged]: [Message[], Message[], JobDoneEvent[], unknown[]] = [[], [], [], []];
  const current = { extractor };
  const services: Services = {
    table,
    blobs,
    snapshots: createSnapshotCache(blobs),
    queue: { send: async (messages) => void [waiting.push(...messages), sent.push(...messages)] },
    sparql: createSparqlEngine(Infinity),
    meter: createMeter(table, quota),
    defaultQuota: quota,
    log: { warn: (...entry) => logged.push(entry), error: (...entry) => logged.push(entry) },
    announce: async (event) => void events.push(event),
    terminologies: createTerminologies({ table, blobs }, 2 ** 31),
    terminology: async () => terminology,
    extractor: async () => current.extractor,
  };
  onTestFinished(services.sparql.close);
  const { server } = createApi(services, () => Promise.reject(new Error('These tests name their caller.')));

  const as = (tenant: string, scopes: readonly Scope[] = SCOPES, own = services) =>
    clientOf(async (query, variables) => {
      const contextValue = createContext(own, { tenant, id: 'test', name: 'Test', scopes });
      const { body } = await server.executeOperation({ query, variables: variables as never }, { contextValue });
      return JSON.parse(JSON.stringify((body as { singleResult: unknown }).singleResult)) as Reply;
    });

  /** Delivers as SQS would: again after a failure, and at last from the dead-letter queue. */
  async function deliver(message: Message): Promise<void> {
    for (let deliveries = 0; deliveries < 30; deliveries++)
      if (await handleMessage(services, message, { isDeadLetter: deliveries >= MAX_DELIVERIES })) return;
    throw new Error(`A message is never done with: ${JSON.stringify(logged.at(-1))}`);
  }

  async function drain(): Promise<void> {
    for (let message; (message = waiting.shift());) await deliver(message);
  }

  async function items() {
    const found = [];
    for await (const { Items = [] } of paginateScan({ client }, { TableName: name, Limit: 500 })) found.push(...Items);
    return found;
  }

  const blobKeys = async () => (await Promise.all(Object.values(BLOB_PREFIXES).map(blobs.list))).flat();

  /** All that is stored, unpacked, as one text to search. */
  async function everythingStored(): Promise<string> {
    const unpacked = (await items()).map(
      ({ body, bytes: _, ...rest }) => JSON.stringify(rest) + (body ? inflateRawSync(body.B!) : ''),
    );
    for (const key of await blobKeys()) {
      const bytes = (await blobs.get(key))!;
      unpacked.push(key, String(key.startsWith(BLOB_PREFIXES.derived) ? gunzipSync(bytes) : bytes));
    }
    return unpacked.join('\n');
  }

  const acme = as('acme');
  return {
    ...acme,
    ...{ services, current, waiting, sent, events, logged, as, deliver, drain, items, blobKeys, everythingStored },
    /** Runs the job that a mutation gave, and gives its last state. */
    async finish(started: Promise<string | { id: string }>) {
      const job = await started;
      await drain();
      return acme.job(typeof job === 'string' ? job : job.id);
    },
    async store(documents: readonly DocumentInput[]): Promise<void> {
      await acme.submit(documents);
      await drain();
    },
  };
}

export const numbered = (texts: readonly string[]): DocumentInput[] =>
  texts.map((text, at) => ({ id: `d${at}`, text }));

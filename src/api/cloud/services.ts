import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { EventBridgeClient } from '@aws-sdk/client-eventbridge';
import { S3Client } from '@aws-sdk/client-s3';
import { SQSClient } from '@aws-sdk/client-sqs';
import { createMeter } from '../../access/usage.ts';
import { createSparqlEngine } from '../../export/sparql/engine.ts';
import { openS3BlobStore } from '../../graph/s3-blob-store.ts';
import { createSnapshotCache } from '../../graph/snapshot/snapshot-cache.ts';
import { openTable } from '../../graph/table.ts';
import { announceOnEventBridge } from '../../jobs/event-bridge.ts';
import type { Services } from '../../jobs/services.ts';
import { openSqsQueue } from '../../jobs/sqs-queue.ts';
import { createTerminologies } from '../../ontology/terminologies.ts';
import { createLog } from '../create-log.ts';
import { lazily } from '../lazily.ts';
import type { Settings } from './settings.ts';

export function createCloudServices(settings: Settings): Services & { readonly sqs: SQSClient } {
  const { endpoint, quota } = settings;
  // Without a timeout, one stalled connection would hold a function until its own ran out.
  const config = { endpoint, maxAttempts: 6, requestHandler: { connectionTimeout: 3000, socketTimeout: 20_000 } };
  const table = openTable(new DynamoDBClient(config), settings.table);
  const s3 = new S3Client({
    ...config,
    // An upload is read only as fast as its rows are queued, so its connection can stand idle for long.
    requestHandler: { connectionTimeout: 3000 },
    forcePathStyle: Boolean(endpoint),
    requestChecksumCalculation: 'WHEN_REQUIRED',
  });
  const blobs = openS3BlobStore(s3, settings.bucket);
  const sqs = new SQSClient(config);

  const terminologies = createTerminologies({ table, blobs }, settings.memoryBytes);
  const extractor = lazily(async () => {
    const { createExtractor } = await import('../../extraction/extractor.ts');
    return createExtractor({ terminology: await terminologies.shipped() });
  });

  return {
    table,
    blobs,
    sqs,
    snapshots: createSnapshotCache(blobs),
    queue: openSqsQueue(sqs, settings.queueUrl),
    meter: createMeter(table, quota),
    defaultQuota: quota,
    log: createLog(),
    announce: announceOnEventBridge(new EventBridgeClient(config), settings.eventBus),
    // Stops a query while there is still room to say why.
    sparql: createSparqlEngine(0.85 * settings.memoryBytes),
    terminologies,
    terminology: terminologies.terminology,
    extractor: async (tenant) => (await extractor()).withTerminology(await terminologies.terminology(tenant)),
  };
}

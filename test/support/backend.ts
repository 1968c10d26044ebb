import { mkdtemp, rm } from 'node:fs/promises';
import { Agent } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { onTestFinished } from 'vitest';
import { startEmbeddedDynamo } from '../../src/cli/local/embedded-dynamo.ts';
import { openFolderBlobStore } from '../../src/cli/local/folder-blob-store.ts';
import type { BlobStore } from '../../src/graph/blob-store.ts';
import { createTableIfMissing } from '../../src/graph/create-table.ts';
import { newId } from '../../src/graph/ids.ts';

/** An emulator of DynamoDB, S3 and SQS, such as moto. Without one, tests run on dynalite and a folder. */
export const ENDPOINT = process.env.ANAMNESIS_TEST_ENDPOINT;

Object.assign(process.env, {
  AWS_ACCESS_KEY_ID: 'test',
  AWS_SECRET_ACCESS_KEY: 'test',
  AWS_REGION: 'us-east-1',
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
});

export async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'anamnesis-test-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

async function openBucket(Bucket: string): Promise<BlobStore> {
  const { CreateBucketCommand, S3Client } = await import('@aws-sdk/client-s3');
  const { openS3BlobStore } = await import('../../src/graph/s3-blob-store.ts');
  const s3 = new S3Client({ endpoint: ENDPOINT, forcePathStyle: true, requestChecksumCalculation: 'WHEN_REQUIRED' });
  await s3.send(new CreateBucketCommand({ Bucket }));
  return openS3BlobStore(s3, Bucket);
}

/** A new table and blob store for one test. `adapt` sees the client before its first request. */
export async function startBackend(adapt?: (client: DynamoDBClient, tableName: string) => void) {
  const name = `test-${newId()}`;
  const embedded = ENDPOINT ? undefined : await startEmbeddedDynamo();
  // moto checks a condition and writes in two steps, on a thread for each connection. DynamoDB does both as one.
  const requestHandler = { httpAgent: new Agent({ maxSockets: 1 }), socketAcquisitionWarningTimeout: 60_000 };
  const client = embedded?.client ?? new DynamoDBClient({ endpoint: ENDPOINT, maxAttempts: 6, requestHandler });
  onTestFinished(() => (embedded ? embedded.close() : client.destroy()));
  adapt?.(client, name);
  await createTableIfMissing(client, name);
  const blobs = ENDPOINT ? await openBucket(name) : openFolderBlobStore(await temporaryFolder());
  return { client, name, blobs };
}

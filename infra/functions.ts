import { Duration, Size, Stack, Validations } from 'aws-cdk-lib';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { RecursiveLoop, type DockerImageFunction } from 'aws-cdk-lib/aws-lambda';
import { SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import type { Queue } from 'aws-cdk-lib/aws-sqs';
import type { Construct } from 'constructs';
import { BLOB_PREFIXES } from '../src/graph/blob-prefixes.ts';
import { imageFunctions } from './image-function.ts';
import type { Settings } from './settings.ts';
import { JOB_TIMEOUT, type Storage } from './storage.ts';

export type Functions = Readonly<Record<'api' | 'explorer' | 'worker' | 'deadLetter', DockerImageFunction>>;

/** The HTTP API waits no longer. */
const REQUEST_TIMEOUT = Duration.seconds(29);
const TABLE_ACTIONS = ['GetItem', 'BatchGetItem', 'Query', 'PutItem', 'UpdateItem', 'DeleteItem', 'BatchWriteItem'];

const definedOnly = (values: Record<string, string | number | undefined>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]])),
  );

function allow(fn: DockerImageFunction, actions: string[], resources: string[], conditions?: Record<string, unknown>) {
  fn.addToRolePolicy(new PolicyStatement({ actions, resources, conditions }));
}

function allowStorage(fn: DockerImageFunction, { table, bucket, queue }: Storage, objectActions: string[]): void {
  allow(
    fn,
    TABLE_ACTIONS.map((action) => `dynamodb:${action}`),
    [table.tableArn],
  );
  allow(
    fn,
    objectActions,
    Object.values(BLOB_PREFIXES).map((prefix) => bucket.arnForObjects(`${prefix}*`)),
  );
  // Without it, S3 answers 403 for a missing object.
  allow(fn, ['s3:ListBucket'], [bucket.bucketArn]);
  allow(fn, ['sqs:SendMessage'], [queue.queueArn]);
  Validations.of(fn.role!).acknowledge({
    id: 'AwsSolutions-IAM5',
    reason: "The only wildcards are the objects under the four prefixes of the stack's own bucket.",
  });
}

export function createFunctions(scope: Construct, storage: Storage, settings: Settings): Functions {
  const createFunction = imageFunctions(scope, settings.logRetentionDays);
  const environment = definedOnly({
    ANAMNESIS_TABLE: storage.table.tableName,
    ANAMNESIS_BUCKET: storage.bucket.bucketName,
    ANAMNESIS_QUEUE_URL: storage.queue.queueUrl,
    ANAMNESIS_EVENT_BUS: settings.eventBusName,
    ANAMNESIS_DAILY_CHARACTERS: settings.dailyCharacters,
    ANAMNESIS_DAILY_JOBS: settings.dailyJobs,
    ANAMNESIS_DAILY_EXPORT_BYTES: settings.dailyExportBytes,
  });

  const api = createFunction('Api', {
    bundle: 'api-function',
    memorySize: settings.apiMemoryMb,
    timeout: REQUEST_TIMEOUT,
    reservedConcurrentExecutions: settings.apiConcurrency,
    environment: definedOnly({
      ...environment,
      ANAMNESIS_OIDC_ISSUER: settings.oidc?.issuer,
      ANAMNESIS_OIDC_AUDIENCE: settings.oidc?.audience,
      ANAMNESIS_OIDC_TENANT_CLAIM: settings.oidc?.tenantClaim,
    }),
  });
  allowStorage(api, storage, ['s3:GetObject', 's3:PutObject']);

  function createConsumer(id: string, bundle: string, queue: Queue, maxConcurrency?: number) {
    const consumer = createFunction(id, {
      bundle,
      memorySize: settings.workerMemoryMb,
      timeout: JOB_TIMEOUT,
      // A part of an export is written here before it goes to the bucket.
      ephemeralStorageSize: Size.gibibytes(6),
      // A long job hands on to itself through the queue, and Lambda would stop it at the 16th step.
      recursiveLoop: RecursiveLoop.ALLOW,
      environment,
    });
    // One message is seconds of work or more, so a larger batch would only make it wait.
    consumer.addEventSource(new SqsEventSource(queue, { batchSize: 1, reportBatchItemFailures: true, maxConcurrency }));
    allowStorage(consumer, storage, ['s3:GetObject', 's3:PutObject', 's3:DeleteObject']);
    const bus = Stack.of(scope).formatArn({
      service: 'events',
      resource: 'event-bus',
      resourceName: settings.eventBusName,
    });
    allow(consumer, ['events:PutEvents'], [bus], { StringEquals: { 'events:source': 'anamnesis' } });
    return consumer;
  }

  return {
    api,
    // It is the one function that answers without a credential, so it is given no access to any data.
    explorer: createFunction('Explorer', {
      bundle: 'explorer-function',
      memorySize: 512,
      timeout: REQUEST_TIMEOUT,
      environment: { ANAMNESIS_BUCKET_ORIGIN: `https://${storage.bucket.bucketRegionalDomainName}` },
    }),
    worker: createConsumer('Worker', 'worker-function', storage.queue, settings.workerConcurrency),
    // With no cap of its own, Lambda polls this idle queue less often.
    deadLetter: createConsumer('DeadLetter', 'dead-letter-function', storage.deadLetterQueue),
  };
}

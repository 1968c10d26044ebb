import { Duration, RemovalPolicy, Validations } from 'aws-cdk-lib';
import { AttributeType, BillingMode, Table, TableEncryption } from 'aws-cdk-lib/aws-dynamodb';
import { BlockPublicAccess, Bucket, BucketEncryption, HttpMethods } from 'aws-cdk-lib/aws-s3';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import type { Construct } from 'constructs';
import { BLOB_EXPIRY_DAYS, EXPIRING_PREFIXES } from '../src/graph/blob-prefixes.ts';
import { TABLE_DEFINITION } from '../src/graph/table-definition.ts';
import { MAX_DELIVERIES } from '../src/jobs/queue.ts';

export const JOB_TIMEOUT = Duration.minutes(15);

export interface Storage {
  readonly table: Table;
  readonly bucket: Bucket;
  readonly queue: Queue;
  readonly deadLetterQueue: Queue;
}

function createTable(scope: Construct, backupDays: number): Table {
  return new Table(scope, 'Table', {
    partitionKey: { name: TABLE_DEFINITION.partitionKey, type: AttributeType.STRING },
    sortKey: { name: TABLE_DEFINITION.sortKey, type: AttributeType.STRING },
    timeToLiveAttribute: TABLE_DEFINITION.timeToLiveAttribute,
    billingMode: BillingMode.PAY_PER_REQUEST,
    encryption: TableEncryption.AWS_MANAGED,
    pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true, recoveryPeriodInDays: backupDays },
    deletionProtection: true,
    removalPolicy: RemovalPolicy.RETAIN,
  });
}

/** It keeps no versions, so that what is deleted is gone. */
function createBucket(scope: Construct, origins: string[]): Bucket {
  const bucket = new Bucket(scope, 'Bucket', {
    encryption: BucketEncryption.S3_MANAGED,
    blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
    enforceSSL: true,
    removalPolicy: RemovalPolicy.RETAIN,
    cors: [{ allowedOrigins: origins, allowedMethods: [HttpMethods.GET, HttpMethods.PUT], allowedHeaders: ['*'] }],
    lifecycleRules: [
      { abortIncompleteMultipartUploadAfter: Duration.days(BLOB_EXPIRY_DAYS) },
      ...EXPIRING_PREFIXES.map((prefix) => ({ prefix, expiration: Duration.days(BLOB_EXPIRY_DAYS) })),
    ],
  });
  Validations.of(bucket).acknowledge({
    id: 'AwsSolutions-S1',
    reason: 'Only the functions and the short-lived links that they sign reach the bucket. CloudTrail can audit it.',
  });
  return bucket;
}

export function createStorage(scope: Construct, options: { backupDays: number; origins: string[] }): Storage {
  const queueProps = {
    encryption: QueueEncryption.SQS_MANAGED,
    enforceSSL: true,
    // What Lambda asks of a queue that it polls.
    visibilityTimeout: Duration.seconds(6 * JOB_TIMEOUT.toSeconds()),
  };
  // A message keeps its age when it moves, so the dead-letter queue must keep it for longer.
  const deadLetterQueue = new Queue(scope, 'DeadLetterQueue', { ...queueProps, retentionPeriod: Duration.days(14) });
  const queue = new Queue(scope, 'Queue', {
    ...queueProps,
    retentionPeriod: Duration.days(10),
    deadLetterQueue: { queue: deadLetterQueue, maxReceiveCount: MAX_DELIVERIES },
  });
  return {
    table: createTable(scope, options.backupDays),
    bucket: createBucket(scope, options.origins),
    queue,
    deadLetterQueue,
  };
}

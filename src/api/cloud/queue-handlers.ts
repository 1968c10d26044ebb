import { BatchProcessor, EventType, processPartialResponse } from '@aws-lambda-powertools/batch';
import { ChangeMessageVisibilityCommand } from '@aws-sdk/client-sqs';
import type { Context, SQSBatchResponse, SQSEvent, SQSRecord } from 'aws-lambda';
import { isTenant } from '../../access/principal.ts';
import type { Message } from '../../jobs/queue.ts';
import { handleMessage } from '../../jobs/worker.ts';
import { createCloudServices } from './services.ts';
import { readSettings, type Environment } from './settings.ts';

const FIRST_RETRY_SECONDS = 5;
const LONGEST_RETRY_SECONDS = 900;

function parseMessage(body: string): Message | undefined {
  try {
    const { tenant, jobId, step } = JSON.parse(body) as Record<string, unknown>;
    const isOurs = isTenant(tenant) && typeof jobId === 'string' && (step === undefined || typeof step === 'string');
    return isOurs ? { tenant, jobId, step } : undefined;
  } catch {
    return undefined;
  }
}

function createQueueHandler(env: Environment, isDeadLetter: boolean) {
  const settings = readSettings(env);
  const services = createCloudServices(settings);
  const processor = new BatchProcessor(EventType.SQS);

  /** The queue's own timeout is sized for the longest step, and would keep a passing fault waiting for over an hour. */
  async function retrySoon({ receiptHandle, attributes }: SQSRecord): Promise<void> {
    const seconds = FIRST_RETRY_SECONDS * 3 ** (Number(attributes.ApproximateReceiveCount) - 1);
    const change = {
      QueueUrl: settings.queueUrl,
      ReceiptHandle: receiptHandle,
      VisibilityTimeout: Math.min(seconds, LONGEST_RETRY_SECONDS),
    };
    await services.sqs.send(new ChangeMessageVisibilityCommand(change));
  }

  async function handleRecord(record: SQSRecord): Promise<void> {
    const message = parseMessage(record.body);
    if (!message) return services.log.error('Dropping a message that is not ours', { messageId: record.messageId });
    if (await handleMessage(services, message, { isDeadLetter })) return;
    if (!isDeadLetter) await retrySoon(record);
    throw new Error('The message must come again.');
  }

  // An invocation that fails as a whole would make Lambda slow down for every tenant.
  const options = { throwOnFullBatchFailure: false, processInParallel: false };
  return (event: SQSEvent, context: Context): Promise<SQSBatchResponse> =>
    processPartialResponse(event, handleRecord, processor, { ...options, context });
}

export const createWorkerHandler = (env: Environment = process.env) => createQueueHandler(env, false);

/** Gives up the steps whose messages were delivered too often, so that their jobs end. It loads no model. */
export const createDeadLetterHandler = (env: Environment = process.env) => createQueueHandler(env, true);

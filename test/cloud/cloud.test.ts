import {
  CreateQueueCommand,
  DeleteMessageCommand,
  GetQueueAttributesCommand,
  ReceiveMessageCommand,
} from '@aws-sdk/client-sqs';
import { ChangeMessageVisibilityCommand, SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import { EventBridgeClient, PutRuleCommand, PutTargetsCommand } from '@aws-sdk/client-eventbridge';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { createApiKey } from '../../src/access/api-keys.ts';
import { createApiHandler } from '../../src/api/cloud/api-handler.ts';
import { createDeadLetterHandler, createWorkerHandler } from '../../src/api/cloud/queue-handlers.ts';
import { AnamnesisError } from '../../src/domain/errors.ts';
import { openTable } from '../../src/graph/table.ts';
import { MAX_DELIVERIES } from '../../src/jobs/queue.ts';
import { ENDPOINT, startBackend } from '../support/backend.ts';
import { clientOf, expectCountsToMatchDocuments } from '../support/graphql-client.ts';
import { numbered } from '../support/test-service.ts';

const modelLoads = vi.hoisted(() => ({ count: 0 }));

// The shipped models, but for one text that stands for whatever would bring a worker down.
vi.mock('../../src/extraction/extractor.ts', async (original) => {
  const real = await original<typeof import('../../src/extraction/extractor.ts')>();
  async function createExtractor(settings: object) {
    modelLoads.count++;
    const loaded = await real.createExtractor(settings);
    const down = new AnamnesisError('RETRY_LATER', 'Out of memory.');
    function withTerminology(terminology) {
      const { extract, modelVersion } = loaded.withTerminology(terminology);
      return { modelVersion, extract: (text: string) => (text === 'poison' ? Promise.reject(down) : extract(text)) };
    }
    return { ...loaded, withTerminology };
  }
  return { createExtractor };
});

const POST = 'Zoloft helped my anxiety but it gave me nausea.';

async function deploy() {
  const { client, name } = await startBackend();
  const sqs = new SQSClient({ endpoint: ENDPOINT });
  async function createQueue(suffix: string, Attributes = {}) {
    const { QueueUrl } = await sqs.send(new CreateQueueCommand({ QueueName: name + suffix, Attributes }));
    const described = await sqs.send(new GetQueueAttributesCommand({ QueueUrl, AttributeNames: ['QueueArn'] }));
    return { QueueUrl: QueueUrl!, arn: described.Attributes!.QueueArn! };
  }
  const [deadLetters, events] = [await createQueue('-dead'), await createQueue('-events')];
  const queue = await createQueue('', {
    RedrivePolicy: JSON.stringify({ deadLetterTargetArn: deadLetters.arn, maxReceiveCount: MAX_DELIVERIES }),
  });
  const bus = new EventBridgeClient({ endpoint: ENDPOINT });
  await bus.send(new PutRuleCommand({ Name: name, EventPattern: JSON.stringify({ source: ['anamnesis'] }) }));
  await bus.send(new PutTargetsCommand({ Rule: name, Targets: [{ Id: 'queue', Arn: events.arn }] }));

  const env = {
    AWS_ENDPOINT_URL: ENDPOINT,
    ANAMNESIS_TABLE: name,
    ANAMNESIS_BUCKET: name,
    ANAMNESIS_QUEUE_URL: queue.QueueUrl,
  };
  const [api, worker, deadLetterWorker] = [
    createApiHandler(env),
    createWorkerHandler(env),
    createDeadLetterHandler(env),
  ];
  const { secret } = await createApiKey(openTable(client, name), 'acme', 'test', ['ADMIN']);
  const call = (body: string, headers: object = { authorization: `Bearer ${secret}` }) =>
    api(
      {
        body,
        headers: { 'content-type': 'application/json', ...headers },
        requestContext: { http: { method: 'POST' } },
        rawQueryString: '',
      } as never,
      {} as never,
    );

  const receive = async ({ QueueUrl }: typeof queue) =>
    (
      await sqs.send(
        new ReceiveMessageCommand({ QueueUrl, MaxNumberOfMessages: 10, MessageSystemAttributeNames: ['All'] }),
      )
    ).Messages ?? [];

  /** What Lambda's event source does, without the waits. Gives the number of failures that were reported. */
  async function poll(source: typeof queue, handler: typeof worker): Promise<number> {
    let failures = 0;
    for (let messages; (messages = await receive(source)).length > 0;) {
      const Records = messages.map((one) => ({
        messageId: one.MessageId,
        receiptHandle: one.ReceiptHandle,
        body: one.Body,
        attributes: one.Attributes,
      }));
      const { batchItemFailures } = await handler({ Records } as never, {} as never);
      failures += batchItemFailures.length;
      for (const { MessageId, ReceiptHandle } of messages) {
        const target = { QueueUrl: source.QueueUrl, ReceiptHandle };
        if (batchItemFailures.some(({ itemIdentifier }) => itemIdentifier === MessageId))
          await sqs.send(new ChangeMessageVisibilityCommand({ ...target, VisibilityTimeout: 0 }));
        else await sqs.send(new DeleteMessageCommand(target));
      }
    }
    return failures;
  }

  return {
    ...clientOf(async (query, variables) => JSON.parse((await call(JSON.stringify({ query, variables }))).body!)),
    call,
    secret,
    work: () => poll(queue, worker),
    giveUp: () => poll(deadLetters, deadLetterWorker),
    sendStray: () => sqs.send(new SendMessageCommand({ QueueUrl: queue.QueueUrl, MessageBody: 'not ours' })),
    events: async () => (await receive(events)).map(({ Body }) => JSON.parse(Body!).detail),
  };
}

describe.runIf(ENDPOINT)('the cloud handlers, on an emulator of SQS, S3 and EventBridge', () => {
  it('refuse a request with no credential, and load no model for a query that needs none', async () => {
    const cloud = await deploy();
    expect(await cloud.call('{"query":"{ __typename }"}', {})).toMatchObject({ statusCode: 401 });
    expect(await cloud.call('{"query": marker')).toMatchObject({
      statusCode: 400,
      body: expect.not.stringContaining('marker'),
    });
    await cloud.submit(numbered([POST]));
    await cloud.ask(
      '{ concepts(search: "zoloft") { nodes { name } } associations(collection: "posts") { totalCount } }',
    );
    expect(modelLoads.count).toBe(0);
  });

  it('compress a long answer for a caller who takes that', async () => {
    const { call, secret } = await deploy();
    const query = JSON.stringify({ query: '{ __schema { types { description fields { name description } } } }' });
    const { body } = await call(query, { 'x-api-key': secret, 'accept-encoding': 'gzip, br' });
    expect(String(gunzipSync(Buffer.from(body!, 'base64')))).toBe((await call(query)).body);
  });

  it('take a poisoned batch through partial failures and the dead-letter queue to one failed document', async () => {
    const cloud = await deploy();
    const [good, mixed] = [
      await cloud.submit([{ id: 'good', text: POST }]),
      await cloud.submit(numbered([POST, 'poison'])),
    ];
    await cloud.sendStray();
    expect(await cloud.work()).toBe(MAX_DELIVERIES);
    expect([(await cloud.job(good)).status, (await cloud.job(mixed)).status]).toEqual(['DONE', 'RUNNING']);
    expect(await cloud.ask('{ collection(name: "posts") { documentCount } }')).toEqual({ documentCount: 2 });

    expect([await cloud.giveUp(), await cloud.work(), await cloud.giveUp()]).toEqual([0, MAX_DELIVERIES, 0]);
    expect(await cloud.job(mixed)).toMatchObject({ status: 'DONE', total: 2, completed: 1, failed: 1 });
    expect(await cloud.document('d1', 'status failureReason')).toEqual({
      status: 'FAILED',
      failureReason: 'Out of memory.',
    });
    await expectCountsToMatchDocuments(cloud);
    expect(await cloud.events()).toEqual([good, mixed].map((jobId) => ({ tenant: 'acme', jobId, kind: 'EXTRACT' })));
  });

  it('import a file from a presigned upload', async () => {
    const cloud = await deploy();
    const body = `id,text\na,${POST}\n`;
    const { id, url } = await cloud.ask(
      `mutation { createUpload(fileName: "a.csv", bytes: ${body.length}) { id url } }`,
    );
    expect(new URL(url).searchParams.get('X-Amz-SignedHeaders')).toBe('content-length;host');
    expect((await fetch(url, { method: 'PUT', body, headers: { 'content-type': 'text/csv' } })).status).toBe(200);
    const job = await cloud.ask(`mutation { importUpload(collection: "posts", uploadId: "${id}") { id } }`);
    expect(await cloud.work()).toBe(0);
    expect(await cloud.job(job.id)).toMatchObject({ status: 'DONE', completed: 1 });
  });
});

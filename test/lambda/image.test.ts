import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { S3 } from '@aws-sdk/client-s3';
import { SQS } from '@aws-sdk/client-sqs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createTableIfMissing } from '../../src/graph/create-table.ts';
import { packagePath } from '../../src/package-path.ts';
import { httpEvent, sqsEvent } from './events.ts';
import { RUNTIME_CLIENT, startFunction, UNPRIVILEGED, type RunningFunction } from './runtime.ts';

const POST = 'Sertraline gave me nausea. Quetzalcoatl.';
const SUBMIT =
  'mutation ($text: String!, $id: ID!) { submitDocuments(collection: "c", documents: [{ id: $id, text: $text }]) { id } }';
const JOB = 'query ($id: ID!) { job(id: $id) { status completed failed } }';

// Run by .ci/lambda, which builds the runtime client and points the AWS SDK at moto.
describe.skipIf(!RUNTIME_CLIENT)('the image under aws-lambda-ric', { timeout: 240_000 }, () => {
  const name = `test-${randomUUID()}`;
  const functions = {} as Record<'Api' | 'Worker' | 'DeadLetter' | 'Explorer', RunningFunction>;
  let sqs: SQS;
  let QueueUrl: string;
  let folder: string;
  let secret: string;
  let removeAssembly: () => void;

  beforeAll(async () => {
    const { images, resource, remove } = (await import('../infra/synthesize.ts')).synthesize();
    [folder, removeAssembly] = [images[0]!, remove];
    execFileSync('chmod', ['-R', 'a-w', folder]);

    sqs = new SQS();
    QueueUrl = (await sqs.createQueue({ QueueName: name })).QueueUrl!;
    await new S3({ forcePathStyle: true }).createBucket({ Bucket: name });
    await createTableIfMissing(new DynamoDBClient(), name);
    const firstKey = ['keys', 'create', 'first', '--scopes', 'admin', '--tenant', 'clinic', '--table', name];
    secret = execFileSync(process.execPath, [packagePath('dist/anamnesis.js'), ...firstKey], {
      encoding: 'utf8',
    }).trim();

    // Handlers, timeouts and variables are the template's, with its references resolved to moto's resources.
    const references: Record<string, string> = {
      ANAMNESIS_QUEUE_URL: QueueUrl,
      ANAMNESIS_BUCKET_ORIGIN: 'https://bucket.example',
    };
    const aws = Object.entries(process.env).filter(([variable]) => variable.startsWith('AWS_'));
    for (const id of ['Api', 'Worker', 'DeadLetter', 'Explorer'] as const) {
      const { ImageConfig, Timeout, Environment } = resource('Lambda::Function', id).Properties;
      const own = Object.entries(Environment.Variables).map(([variable, value]) => [
        variable,
        typeof value === 'string' ? value : (references[variable] ?? name),
      ]);
      const environment = Object.fromEntries([...aws, ...own]);
      functions[id] = await startFunction({
        folder,
        handler: ImageConfig.Command[0],
        timeoutSeconds: Timeout,
        environment,
      });
    }
  }, 180_000);

  afterAll(() => {
    for (const running of Object.values(functions)) running.stop();
    execFileSync('chmod', ['-R', 'u+w', folder]);
    removeAssembly();
  });

  async function post(query: string, variables = {}, headers: object = { authorization: `Bearer ${secret}` }) {
    const body = JSON.stringify({ query, variables });
    const reply = await functions.Api.invoke(
      httpEvent('POST', '/graphql', { 'content-type': 'application/json', ...headers }, body),
    );
    return { status: reply.statusCode, ...JSON.parse(reply.body) };
  }

  async function deliverAll(consumer: RunningFunction): Promise<void> {
    for (;;) {
      const { Messages = [] } = await sqs.receiveMessage({
        QueueUrl,
        MessageSystemAttributeNames: ['All'],
        WaitTimeSeconds: 1,
      });
      if (Messages.length === 0) return;
      expect(await consumer.invoke(sqsEvent(Messages))).toEqual({ batchItemFailures: [] });
      await sqs.deleteMessage({ QueueUrl, ReceiptHandle: Messages[0]!.ReceiptHandle });
    }
  }

  it('runs from a folder that it cannot write to', () => {
    const [command, ...args] = [...UNPRIVILEGED, 'touch', `${folder}/probe`];
    expect(spawnSync(command!, args, { encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } }).stderr).toContain(
      'Permission denied',
    );
  });

  it("initialises within Lambda's 10 seconds", async ({ annotate }) => {
    for (const [id, { initSeconds }] of Object.entries(functions)) {
      await annotate(`${id}: ${initSeconds.toFixed(2)} s`);
      expect(initSeconds).toBeLessThan(10);
    }
  });

  it('refuses a request with no credential', async () => {
    expect(await post('{ __typename }', {}, {})).toMatchObject({
      status: 401,
      errors: [{ extensions: { code: 'UNAUTHENTICATED' } }],
    });
  });

  it('takes a document from an HTTP API event, through an SQS event, into the graph', async () => {
    const job = (await post(SUBMIT, { id: 'a', text: POST })).data.submitDocuments;
    await deliverAll(functions.Worker);
    expect((await post(JOB, job)).data.job).toEqual({ status: 'DONE', completed: 1, failed: 0 });
    const { data } = await post(
      '{ associations(collection: "c") { nodes { subject { name } predicate object { name } } } }',
    );
    expect(data.associations.nodes).toContainEqual({
      subject: { name: 'sertraline' },
      predicate: 'CAUSES',
      object: { name: 'nausea' },
    });
  });

  it('exports that document to the bucket, and answers SPARQL over it', async () => {
    const job = (await post('mutation { exportCollection(collection: "c", format: TURTLE) { id } }')).data;
    await deliverAll(functions.Worker);
    const { data } = await post('query ($id: ID!) { job(id: $id) { files { url } } }', job.exportCollection);
    expect(await (await fetch(data.job.files[0].url)).text()).toContain('a oban:association');
    const asked = await post(
      '{ sparql(collections: ["c"], query: "ASK { [] a <http://purl.org/oban/association> }") { boolean } }',
    );
    expect(asked.data.sparql.boolean).toBe(true);
  });

  it('marks a dead letter as failed', async () => {
    const job = (await post(SUBMIT, { id: 'b', text: POST })).data.submitDocuments;
    await deliverAll(functions.DeadLetter);
    expect((await post(JOB, job)).data.job).toEqual({ status: 'DONE', completed: 0, failed: 1 });
  });

  it('has loaded the models only in the worker so far', () => {
    expect(Object.entries(functions).flatMap(([id, running]) => (running.hasLoadedModels() ? [id] : []))).toEqual([
      'Worker',
    ]);
  });

  it('extracts a text of the greatest length, from cold, within 29 seconds of one core', async ({ annotate }) => {
    const text = 'I have been on sertraline for a year now and on the whole it has been fine. '
      .repeat(3000)
      .slice(0, 200_000);
    const before = functions.Api.cpuSeconds();
    const { data } = await post('query ($text: String!) { extract(text: $text) { mentions { end } } }', { text });
    await annotate(`${(functions.Api.cpuSeconds() - before).toFixed(2)} s of CPU time`);
    expect(data.extract.mentions.at(-1).end).toBeGreaterThan(199_900);
  });

  it('finds in the API function a term that the worker has imported', async () => {
    const body = 'term,type\nflank quiver,symptom\n';
    const { id, url } = (await post(`mutation { upload: createTerminologyUpload(bytes: ${body.length}) { id url } }`))
      .data.upload;
    await fetch(url, { method: 'PUT', body });
    await post(`mutation { importTerminology(name: "vet", files: [{ uploadId: "${id}", name: "a.csv" }]) { id } }`);
    await deliverAll(functions.Worker);
    const { data } = await post('{ extract(text: "She has flank quiver.") { mentions { concept { id } } } }');
    expect(data.extract.mentions).toEqual([{ concept: { id: 'VET:flank-quiver' } }]);
  });

  it("serves no file from outside the explorer's folder", async () => {
    expect(await functions.Explorer.invoke(httpEvent('GET', '/../api-function.js'))).toMatchObject({ statusCode: 404 });
  });

  it('has logged no patient text and no secret', () => {
    const logs = Object.values(functions)
      .map((running) => running.log())
      .join('');
    expect(logs).not.toMatch(/sertraline|quetzalcoatl/i);
    expect(logs).not.toContain(secret);
  });
});

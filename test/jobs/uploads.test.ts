import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { uploadKey } from '../../src/jobs/uploads.ts';
import { handleMessage } from '../../src/jobs/worker.ts';
import { expectCountsToMatchDocuments } from '../support/graphql-client.ts';
import { startTestService, type TestService } from '../support/test-service.ts';

const CREATE = 'mutation ($name: String!, $bytes: Int!) { createUpload(fileName: $name, bytes: $bytes) { id url } }';
const IMPORT =
  'mutation ($id: ID!, $columns: ColumnsInput) { importUpload(collection: "posts", uploadId: $id, columns: $columns) { id } }';

async function upload({ ask, services }: TestService, name: string, content: Buffer): Promise<string> {
  const { id, url } = await ask(CREATE, { name, bytes: content.length });
  expect(url).not.toContain('Smith');
  await services.blobs.put(uploadKey('acme', id), content);
  return id;
}

const rows = (count: number) =>
  Array.from({ length: count }, (_, at) => `r${at};lithium CAUSES zz${at % 3}\n`).join('');

describe('an uploaded file', () => {
  it('is imported but for its bad rows, once however often its messages come, and then deleted', async () => {
    const service = await startTestService();
    const id = await upload(
      service,
      'Jo Smith.CSV.gz',
      gzipSync(`Key;Story\n${rows(110)}empty;\nr1;again\n${'x'.repeat(300)};long id\n`),
    );
    expect(await service.ask('query ($id: ID!) { uploadColumns(uploadId: $id) }', { id })).toEqual(['Key', 'Story']);
    const job = await service.finish(service.ask(IMPORT, { id, columns: { id: 'key', text: 'story' } }));
    expect(job).toMatchObject({ status: 'DONE', total: 113, completed: 110, failed: 3, error: null });
    expect(job.failures.nodes.map(({ place }: any) => place)).toEqual(['row 112', 'row 113', 'row 114']);

    await service.finish(service.remove('r5'));
    for (const message of [...service.sent]) await service.deliver(message);
    expect(await expectCountsToMatchDocuments(service)).toHaveLength(109);
    expect(await service.services.blobs.list('uploads/')).toEqual([]);
    expect((await service.ask('{ usage { days { documents } } }')).days).toEqual([{ documents: 110 }]);
  });

  it('undoes no deletion, replacement or other import that was asked for while it waited', async () => {
    const service = await startTestService();
    const importOf = async (text: string) =>
      service.ask(IMPORT, { id: await upload(service, 'posts.csv', Buffer.from(`id;text\n${text}`)) });
    await importOf(rows(4));
    const held = service.waiting.splice(0);
    await setTimeout(2);
    await service.finish(service.remove('r0'));
    await service.store([{ id: 'r1', text: 'replaced' }]);
    await service.finish(importOf('r2;imported later'));
    service.waiting.push(...held);
    await service.drain();

    const texts = () => Promise.all([0, 1, 2, 3].map(async (at) => (await service.document(`r${at}`, 'text'))?.text));
    expect(await texts()).toEqual([undefined, 'replaced', 'imported later', 'lithium CAUSES zz0']);
    await service.finish(importOf('r0;back\nr1;again'));
    expect((await texts()).slice(0, 2)).toEqual(['back', 'again']);
  });

  it('reports a replacement that was given up as failed, though the older version is there', async () => {
    const service = await startTestService();
    await service.store([
      { id: 'a', text: 'old' },
      { id: 'b', text: 'same' },
    ]);
    const id = await upload(service, 'posts.csv', Buffer.from('id;text\na;new\nb;same'));
    const started = await service.ask(IMPORT, { id });
    for (const message of service.waiting.splice(0)) await service.deliver(message);
    await handleMessage(service.services, service.waiting.shift()!, { isDeadLetter: true });
    const job = await service.finish(Promise.resolve(started));
    expect(job).toMatchObject({ status: 'DONE', completed: 1, failed: 1, failures: { nodes: [{ documentId: 'a' }] } });
    expect(await service.services.blobs.list('uploads/')).toEqual([]);
  });

  it('that cannot be read ends its job with the cause, and can be tried again', async () => {
    const service = await startTestService();
    const id = await upload(service, 'posts.csv', Buffer.from(`id;text\n${rows(2)}`));
    const job = await service.finish(service.ask(IMPORT, { id, columns: { text: 'story' } }));
    expect(job).toMatchObject({ status: 'DONE', completed: 0, error: expect.stringContaining('story') });
    expect(await service.finish(service.ask(IMPORT, { id }))).toMatchObject({ completed: 2, error: null });
  });

  it('is read up to the quota', async () => {
    const service = await startTestService({ quota: { characters: 2000 } });
    const id = await upload(service, 'posts.csv', Buffer.from(`id;text\n${rows(150)}`));
    expect(await service.finish(service.ask(IMPORT, { id }))).toMatchObject({
      completed: 100,
      error: expect.stringContaining('quota'),
    });
  });

  it("is refused if it is too large, of no known kind, or another tenant's", async () => {
    const service = await startTestService();
    expect(await service.codeOf(CREATE, { name: 'a.csv', bytes: 200_000_001 })).toBe('LIMIT_EXCEEDED');
    expect(await service.codeOf(CREATE, { name: 'a.pdf', bytes: 1 })).toBe('BAD_USER_INPUT');
    const id = await upload(service, 'posts.txt', Buffer.from('a'));
    expect(await service.as('other').codeOf(IMPORT, { id })).toBe('NOT_FOUND');
    expect(await service.as('other').codeOf(IMPORT, { id: `../../acme/files/${id}` })).toBe('NOT_FOUND');
  });
});

import { describe, expect, it } from 'vitest';
import { AnamnesisError } from '../../src/domain/errors.ts';
import type { Extractor } from '../../src/domain/extraction.ts';
import { expectCountsToMatchDocuments } from '../support/graphql-client.ts';
import { scriptedExtractor } from '../support/scripted-extractor.ts';
import { numbered, startTestService } from '../support/test-service.ts';

const POST = 'lithium CAUSES tremor';

function failingOn(word: string, errorOf: (text: string) => Error): Extractor {
  const { extract, modelVersion } = scriptedExtractor();
  return { modelVersion, extract: (text) => (text.includes(word) ? Promise.reject(errorOf(text)) : extract(text)) };
}

describe('a job', () => {
  it('shows its progress, and announces its end once with ids only', async () => {
    const service = await startTestService();
    const id = await service.submit(numbered(Array(130).fill(POST)));
    expect(await service.job(id)).toMatchObject({ status: 'QUEUED', total: 130, completed: 0 });
    await service.deliver(service.waiting.pop()!);
    expect(await service.job(id)).toMatchObject({ status: 'RUNNING', total: 130, completed: 30 });
    expect(service.events).toEqual([]);
    await service.drain();
    for (const message of service.sent) await service.deliver(message);
    expect(await service.job(id)).toMatchObject({ status: 'DONE', total: 130, completed: 130, failed: 0 });
    expect(service.events).toEqual([{ tenant: 'acme', jobId: id, kind: 'EXTRACT' }]);
    expect(await service.all('jobs', 'collection: "posts"', 'id kind collection')).toEqual([
      { id, kind: 'EXTRACT', collection: 'posts' },
    ]);
  });

  it('is finished even if its request died between storing and queueing', async () => {
    const service = await startTestService();
    const { queue } = service.services;
    const send: typeof queue.send = (messages, delay) =>
      delay ? queue.send(messages) : Promise.reject(new Error('Died.'));
    await service.store([{ id: 'a', text: POST }]);
    const dying = service.as('acme', ['WRITE'], { ...service.services, queue: { send } });
    await expect(dying.submit([{ id: 'a', text: 'lithium CAUSES nausea' }])).rejects.toThrow();
    await service.drain();
    expect(await expectCountsToMatchDocuments(service)).toMatchObject([
      { text: 'lithium CAUSES nausea', status: 'DONE' },
    ]);
  });

  it.each([
    [
      'makes the extractor throw',
      (text: string) => new TypeError(`Cannot read "${text}"`),
      'The extractor failed on this text 3 times.',
    ],
    ['brings the worker down', () => new AnamnesisError('RETRY_LATER', 'The thread stopped.'), 'The thread stopped.'],
  ])('fails only the document that %s, which can be retried', async (_, errorOf, reason) => {
    const service = await startTestService({ extractor: failingOn('zzpoison', errorOf) });
    const job = await service.finish(service.submit(numbered([POST, 'lithium CAUSES zzpoison', POST])));
    expect(job).toMatchObject({
      status: 'DONE',
      total: 3,
      completed: 2,
      failed: 1,
      failures: { nodes: [{ documentId: 'd1', reason }] },
    });
    expect(await service.all('documents', 'collection: "posts", status: FAILED', 'id failureReason')).toEqual([
      { id: 'd1', failureReason: reason },
    ]);
    await expectCountsToMatchDocuments(service);
    expect(service.logged.length).toBeGreaterThan(0);
    expect(JSON.stringify([service.logged, service.sent])).not.toContain('zzpoison');

    const retry = (ids?: string[]) =>
      service.finish(
        service.ask('mutation ($ids: [ID!]) { retryDocuments(collection: "posts", ids: $ids) { id } }', { ids }),
      );
    expect(await retry(['d1', 'unknown'])).toMatchObject({ total: 2, failed: 2 });
    service.current.extractor = scriptedExtractor();
    expect(await retry()).toMatchObject({ total: 1, completed: 1 });
    expect(await service.document('d1', 'status failureReason')).toEqual({ status: 'DONE', failureReason: null });
    await expectCountsToMatchDocuments(service);
  });
});

describe('deletion', () => {
  const marked = {
    id: 'a',
    text: 'lithium CAUSES zzmarker',
    source: 'marker',
    author: 'marker',
    metadata: { marker: 1 },
  };

  it('of a document leaves none of its words, and takes its share of every count', async () => {
    const service = await startTestService();
    await service.store([marked, { id: 'b', text: POST }]);
    expect(await service.everythingStored()).toContain('marker');
    expect(await service.finish(service.remove('a'))).toMatchObject({ status: 'DONE', completed: 1 });
    for (const message of service.sent) await service.deliver(message);
    expect(await service.document('a', 'id')).toBeNull();
    expect(await expectCountsToMatchDocuments(service)).toMatchObject([{ id: 'b' }]);
    expect(await service.everythingStored()).not.toContain('marker');
  });

  it('of a collection frees its name at once, and erases all that it held', async () => {
    const service = await startTestService();
    await service.store([marked]);
    const deletion = service.ask('mutation { deleteCollection(collection: "posts") { id } }');
    await deletion;
    expect(await service.codeOf('{ associations(collection: "posts") { totalCount } }')).toBe('NOT_FOUND');
    await service.submit([{ id: 'b', text: POST }]);
    expect(await service.finish(deletion)).toMatchObject({ status: 'DONE', completed: 1, error: null });
    expect(await expectCountsToMatchDocuments(service)).toMatchObject([{ id: 'b' }]);
    expect(await service.everythingStored()).not.toContain('marker');
    expect(await service.blobKeys()).toHaveLength(1);
  });

  it('goes on after its message was given up', async () => {
    const service = await startTestService();
    await service.store([marked]);
    const { blobs } = service.services;
    const { list } = blobs;
    let failures = 7;
    blobs.list = (prefix) => (failures-- > 0 ? Promise.reject(new Error('The store is down.')) : list(prefix));
    const job = await service.finish(service.ask('mutation { deleteCollection(collection: "posts") { id } }'));
    expect(job).toMatchObject({ status: 'DONE', error: null });
    expect(await service.blobKeys()).toEqual([]);
  });
});

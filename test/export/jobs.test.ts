import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { findCollection } from '../../src/graph/collections.ts';
import { startExport } from '../../src/jobs/export-jobs.ts';
import { temporaryFolder } from '../support/backend.ts';
import { STORY } from './samples.ts';
import { serviceWith } from './service.ts';

const EXPORT = `mutation ($format: ExportFormat! = JSONL, $id: ID, $options: ExportOptions) {
  exportCollection(collection: "posts", format: $format, documentId: $id, options: $options) { id }
}`;
const DELETE = 'mutation { deleteCollection(collection: "posts") { id } }';

const stories = (ids: string) => ({ posts: [...ids].map((id) => ({ ...STORY, id })) });
const idsIn = (lines: string) =>
  lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).id)
    .join('');

describe('an export job', () => {
  it('writes the extracted documents, and counts those that wait', async () => {
    const service = await serviceWith(stories('abc'));
    await service.finish(service.remove('b'));
    await service.submit([{ id: 'd', text: STORY.text }]);
    service.waiting.length = 0;
    const job = await service.finished(service.ask(EXPORT));
    expect(job).toMatchObject({ status: 'DONE', completed: 2, failed: 1, error: null });
    expect(job.files).toMatchObject([{ name: 'documents.jsonl', bytes: Buffer.byteLength(job.contents[0]) }]);
    expect(idsIn(job.contents[0])).toBe('ac');
    expect(await service.codeOf(EXPORT, { id: 'd' })).toBe('CONFLICT');
    expect(await service.codeOf(EXPORT, { id: 'b' })).toBe('NOT_FOUND');
  });

  it('writes parts that hold each document once, though every step runs twice at once', async () => {
    const service = await serviceWith(stories('abcde'));
    const collection = (await findCollection(service.services.table, 'acme', 'posts'))!;
    const started = await startExport(service.services, collection, 'JSONL', {}, { documents: 2, characters: 1e6 });
    for (let message; (message = service.waiting.shift());) await Promise.all([message, message].map(service.deliver));
    const job = await service.finished(Promise.resolve(started));
    expect(job.files.map(({ name }: any) => name)).toEqual([
      'documents-1.jsonl',
      'documents-2.jsonl',
      'documents-3.jsonl',
    ]);
    expect(job.contents.map(idsIn)).toEqual(['ab', 'cd', 'e']);
    expect(job.completed).toBe(5);
    const { days } = await service.ask('{ usage { days { exportBytes } } }');
    expect(days[0].exportBytes).toBe(Buffer.byteLength(job.contents.join('')));
  });

  it('gives one document as it does inline', async () => {
    const service = await serviceWith(stories('ab'));
    const { contents } = await service.finished(service.ask(EXPORT, { format: 'BRAT', id: 'b' }));
    const inline = await service.ask('{ exportDocument(collection: "posts", id: "b", format: BRAT) { content } }');
    expect(inline.map(({ content }: any) => content)).toEqual(contents);
    expect(contents[0]).toBe(STORY.text);
  });

  it('leaves out the words when asked', async () => {
    const service = await serviceWith(stories('a'));
    const { contents } = await service.finished(
      service.ask(EXPORT, { format: 'TURTLE', options: { excerpts: false } }),
    );
    expect(contents[0]).toContain('oban:association_has_subject mesh:D000078785');
    expect(contents[0]).not.toMatch(/zz[a-z]{3}[ "]|remeron/i);
  });

  it("removes its own temporary files and a killed run's, but not those of a running one", async () => {
    const service = await serviceWith(stories('a'));
    const temporary = await temporaryFolder();
    const [killed, running] = [spawnSync(process.execPath, ['-v']).pid, process.pid].map(
      (pid) => `anamnesis-export-${pid}-x`,
    );
    for (const name of [killed!, running!]) mkdirSync(join(temporary, name));
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('TMPDIR', temporary);
    await service.finished(service.ask(EXPORT));
    expect(readdirSync(temporary)).toEqual([running]);
  });

  it('stores nothing past the quota', async () => {
    const service = await serviceWith(stories('a'), { exportBytes: 100 });
    const job = await service.finished(service.ask(EXPORT));
    expect(job).toMatchObject({ files: [], error: expect.stringContaining('quota of 100 bytes of exports') });
    expect(await service.services.blobs.list('exports/')).toEqual([]);
    expect(await (await serviceWith(stories('a'), { exportBytes: 0 })).codeOf(EXPORT)).toBe('QUOTA_EXCEEDED');
  });
});

describe("an export's files", () => {
  it('are offered to readers only, and for a day', async () => {
    const service = await serviceWith(stories('a'));
    const { id } = await service.finished(service.as('acme', ['READ']).ask(EXPORT));
    await expect(service.files(id, service.as('acme', ['WRITE']).ask)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    expect(await service.files(id, service.as('acme', ['READ']).ask)).toHaveLength(1);
    onTestFinished(() => void vi.useRealTimers());
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 86_400_000 });
    expect(await service.files(id)).toEqual([]);
  });

  it('go with their collection, even if they are written after it has gone', async () => {
    const service = await serviceWith(stories('a'));
    const { id } = await service.finished(service.ask(EXPORT));
    const late = await service.ask(EXPORT);
    const held = service.waiting.splice(0);
    await service.finish(service.ask(DELETE));
    service.waiting.push(...held);
    expect((await service.finished(Promise.resolve(late))).error).toMatch('no collection');
    expect(await service.files(id)).toEqual([]);
    expect(await service.services.blobs.list('exports/')).toEqual([]);
  });
});

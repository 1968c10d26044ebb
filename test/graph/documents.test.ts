import { describe, expect, it } from 'vitest';
import { meterCapacity, type Capacity } from '../../src/cli/local/capacity.ts';
import { findCollection } from '../../src/graph/collections.ts';
import { normalizeDate } from '../../src/graph/document-input.ts';
import { expectCountsToMatchDocuments } from '../support/graphql-client.ts';
import { scriptedExtractor } from '../support/scripted-extractor.ts';
import { seeded } from '../support/seeded.ts';
import { numbered, startTestService } from '../support/test-service.ts';

const POST = 'sertraline CAUSES nausea dose:50 for:anxiety/HELPED';

/** Random characters, which no compression shrinks. */
function noise(length: number, first: number, range: number): string {
  let state = seeded(length).below(2 ** 31) + 1;
  const next = () => (state = (state * 48_271) % 2_147_483_647);
  return Array.from({ length }, () => String.fromCodePoint(first + (next() % range))).join('');
}
const FOUR_BYTE_TEXT = noise(200_000, 0x10000, 0xf0000);

describe('a stored document', () => {
  it('is read back as it was given, before and after extraction', async () => {
    const service = await startTestService();
    const given = {
      id: 'a/b #1 é',
      text: `${POST}\n\ud800\0`,
      source: 'forum',
      author: 'u1',
      metadata: { stars: [4] },
    };
    const fields =
      'id text source author metadata date status modelVersion relations { context { text } subjectMention { text } }';
    await service.submit([{ ...given, date: '2024-03-01T10:00:00+02:00' }]);
    const stored = { ...given, date: '2024-03-01T08:00:00.000Z' };
    expect(await service.document(given.id, fields)).toEqual({
      ...stored,
      status: 'QUEUED',
      modelVersion: null,
      relations: [],
    });
    await service.drain();
    expect(await service.document(given.id, fields)).toEqual({
      ...stored,
      status: 'DONE',
      modelVersion: 'script-1',
      relations: [{ subjectMention: { text: 'sertraline' }, context: [{ text: '50' }, { text: 'anxiety' }] }],
    });
  });

  it.each([
    ['200,000 ASCII characters', noise(200_000, 33, 90), 0],
    ['200,000 four-byte characters', FOUR_BYTE_TEXT, 0],
    [
      '20,000 mentions',
      Array.from({ length: 10_000 }, (_, at) => `zz${at.toString(36)} CAUSES zzb`).join('\n'),
      20_000,
    ],
  ])('is whole with %s, in items that DynamoDB takes', async (_, text, mentions) => {
    const service = await startTestService();
    await service.store([{ id: 'long', text }]);
    const document = await service.document('long', 'text status mentions { start }');
    expect([document.status, document.text === text, document.mentions.length]).toEqual(['DONE', true, mentions]);
    for (const { body, bytes } of await service.items()) expect((body ?? bytes)?.B?.length ?? 0).toBeLessThan(399_000);
  });

  it('leaves no parts when it is replaced or deleted, even those of a writer that died', async () => {
    const service = await startTestService();
    const parts = async () => (await service.items()).filter(({ pk }) => pk!.S!.includes('#parts#')).length;
    await service.store([{ id: 'long', text: FOUR_BYTE_TEXT }]);
    expect(await parts()).toBe(2);
    await service.store([{ id: 'long', text: 'short' }]);
    expect(await parts()).toBe(0);

    const table = { ...service.services.table, putIf: () => Promise.reject(new Error('The process died.')) };
    const dying = service.as('acme', ['WRITE'], { ...service.services, table });
    await expect(dying.submit([{ id: 'long', text: FOUR_BYTE_TEXT }])).rejects.toThrow();
    expect(await parts()).toBe(2);
    await service.finish(service.remove('long'));
    expect(await parts()).toBe(0);
  });

  it('is replaced by the same id, and not extracted again for the same text', async () => {
    const service = await startTestService();
    await service.store([{ id: 'a', text: POST }]);
    const before = await service.document('a', 'submittedAt modelVersion');
    service.current.extractor = scriptedExtractor('script-2');

    expect(await service.finish(service.submit([{ id: 'a', text: POST }]))).toMatchObject({
      status: 'DONE',
      completed: 1,
    });
    expect(await service.document('a', 'submittedAt modelVersion')).toEqual(before);
    await service.store([{ id: 'a', text: POST, source: 'forum' }]);
    expect(await service.document('a', 'modelVersion')).toEqual({ modelVersion: 'script-1' });
    expect(await service.ask('{ evidence(collection: "posts", filter: { source: "forum" }) { totalCount } }')).toEqual({
      totalCount: 1,
    });
    await service.store([
      { id: 'a', text: 'lost' },
      { id: 'a', text: 'lithium CAUSES tremor' },
    ]);
    expect(await expectCountsToMatchDocuments(service)).toMatchObject([{ id: 'a', text: 'lithium CAUSES tremor' }]);
  });

  it.each([
    [{ id: '', text: 'a' }, 'BAD_USER_INPUT'],
    [{ id: '\ud800', text: 'a' }, 'BAD_USER_INPUT'],
    [{ id: 'x'.repeat(257), text: 'a' }, 'BAD_USER_INPUT'],
    [{ id: 'b', text: 'x'.repeat(200_001) }, 'LIMIT_EXCEEDED'],
    [{ id: 'b', text: 'a', metadata: 'x'.repeat(16_001) }, 'LIMIT_EXCEEDED'],
    [{ id: 'b', text: 'a', metadata: JSON.parse('['.repeat(50_000) + ']'.repeat(50_000)) }, 'LIMIT_EXCEEDED'],
  ])('is refused with its whole request if it is invalid (%#)', async (bad, code) => {
    const service = await startTestService();
    const message = expect.stringMatching(/^documents\[1\]/);
    await expect(service.submit([{ id: 'a', text: POST }, bad])).rejects.toMatchObject({ code, message });
    expect(await service.items()).toEqual([]);
  });

  it('is refused, not misread, if a later version wrote it', async () => {
    const service = await startTestService();
    await service.store([{ id: 'a', text: POST }]);
    await service.services.table.set((await findCollection(service.services.table, 'acme', 'posts'))!, { format: 2 });
    await expect(service.document('a', 'id')).rejects.toThrow(/later version/);
  });

  it('costs a few write units', async () => {
    let capacity!: () => Capacity;
    const service = await startTestService({ adapt: (client, name) => (capacity = meterCapacity(client, name)) });
    await service.store(numbered(Array(50).fill(`${POST}\n${noise(600, 97, 26)}`)));
    expect(capacity().writeUnits / 50).toBeGreaterThan(1);
    expect(capacity().writeUnits / 50).toBeLessThan(5);
  });
});

describe('a list of documents', () => {
  it('pages by id, past deleted ones, and by status', async () => {
    const service = await startTestService();
    await service.store(numbered(Array(7).fill(POST)));
    for (const id of ['d1', 'd2', 'd3']) await service.finish(service.remove(id));
    await service.submit([{ id: 'd5', text: 'new' }]);
    const ids = async (args: string) =>
      (await service.all('documents', `collection: "posts", ${args}`, 'id')).map(({ id }) => id);
    expect(await ids('first: 2')).toEqual(['d0', 'd4', 'd5', 'd6']);
    expect(await ids('first: 1, status: QUEUED')).toEqual(['d5']);
  });

  it('has shorter pages of long documents', async () => {
    const service = await startTestService();
    await service.submit(numbered(Array(7).fill('x'.repeat(200_000))));
    const page = await service.ask('{ documents(collection: "posts") { nodes { id } pageInfo { hasNextPage } } }');
    expect([page.nodes.length, page.pageInfo.hasNextPage]).toEqual([5, true]);
  });
});

describe('a date', () => {
  it.each([
    ['2024-02-29', '2024-02-29T00:00:00.000Z'],
    ['2024-03-01T09:30', '2024-03-01T09:30:00.000Z'],
    ['2024-03-01 00:30:00+0100', '2024-02-29T23:30:00.000Z'],
  ])('%s is %s', (written, read) => expect(normalizeDate(written)).toBe(read));

  it.each(['2023-02-29', '01/02/2024', '2024-13-01', '2024-01-01T25:00', 20240101])('%s is refused', (written) =>
    expect(() => normalizeDate(written)).toThrow(/ISO 8601/),
  );
});

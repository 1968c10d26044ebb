import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { findCollection } from '../../src/graph/collections.ts';
import { passagesOf } from '../../src/graph/queries/evidence.ts';
import { rankMap } from '../../src/graph/queries/ranking.ts';
import { segmentKey } from '../../src/graph/snapshot/segment-file.ts';
import { createSnapshotCache } from '../../src/graph/snapshot/snapshot-cache.ts';
import { SWEEP_INTERVAL_MS } from '../../src/graph/snapshot/sweep.ts';
import { expectCountsToMatchDocuments } from '../support/graphql-client.ts';
import { scriptedExtractor } from '../support/scripted-extractor.ts';
import { numbered, startTestService, type TestService } from '../support/test-service.ts';

const collectionOf = async ({ services }: TestService) => (await findCollection(services.table, 'acme', 'posts'))!;
/** Another process, with nothing in memory. */
const cold = ({ as, services }: TestService) =>
  as('acme', ['ADMIN'], { ...services, snapshots: createSnapshotCache(services.blobs) });
const REEXTRACT = 'mutation { reextractCollection(collection: "posts") { id } }';

afterEach(() => void vi.useRealTimers());

describe('segments', () => {
  it('stay few, and a large one is not rewritten for small changes', async () => {
    const service = await startTestService();
    await service.store(numbered(Array(100).fill('lithium CAUSES tremor')));
    const [base] = (await collectionOf(service)).segments;
    for (let at = 0; at < 21; at++)
      await service.finish(
        at % 3 ? service.submit([{ id: `d${at - 1}`, text: `lithium CAUSES zz${at}` }]) : service.remove(`d${at}`),
      );
    const { segments } = await collectionOf(service);
    expect(segments[0]).toEqual(base);
    expect(segments.length).toBeLessThan(8);
    await expectCountsToMatchDocuments(cold(service));
  });

  it('are deleted two sweeps after they go out of use, and their cursors then say so', async () => {
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
    const service = await startTestService();
    await service.store(numbered(['lithium CAUSES zza', 'lithium CAUSES zzb']));
    const query =
      'query ($after: String) { associations(collection: "posts", first: 1, after: $after) { pageInfo { endCursor } } }';
    const after = (await service.ask(query)).pageInfo.endCursor;
    for (const id of 'abcdefgh') await service.store([{ id, text: 'lithium CAUSES tremor' }]);

    for (const code of [undefined, 'CONFLICT']) {
      vi.setSystemTime(Date.now() + SWEEP_INTERVAL_MS);
      await service.store([{ id: `late ${code}`, text: 'lithium CAUSES tremor' }]);
      expect(await cold(service).codeOf(query, { after })).toBe(code);
    }
    await expectCountsToMatchDocuments(cold(service));
  });

  it('are rebuilt from the table when one is lost or damaged', async () => {
    const service = await startTestService();
    await service.store(numbered(Array(5).fill('lithium CAUSES tremor')));
    await service.finish(service.remove('d1'));
    await service.store([{ id: 'd2', text: 'lithium CAUSES nausea' }]);
    const collection = await collectionOf(service);
    await service.services.blobs.delete([segmentKey(collection, collection.segments[1]!.id)]);
    await service.services.blobs.put(segmentKey(collection, collection.segments[2]!.id), Buffer.from('damaged'));
    await expect(expectCountsToMatchDocuments(cold(service))).rejects.toThrow(/reextractCollection/);
    await service.finish(cold(service).ask(REEXTRACT));
    expect(await expectCountsToMatchDocuments(cold(service))).toHaveLength(4);
  });

  it('follow a new model over more than one page of documents', async () => {
    const service = await startTestService();
    await service.store(numbered(Array(310).fill('lithium CAUSES tremor')));
    const { extract } = scriptedExtractor('script-2');
    service.current.extractor = { modelVersion: 'script-2', extract: (text) => extract(`${text} neg`) };
    expect(await service.finish(service.ask(REEXTRACT))).toMatchObject({ status: 'DONE', total: 310, completed: 310 });
    expect(await service.document('d99', 'modelVersion')).toEqual({ modelVersion: 'script-2' });
    expect(
      await service.all('associations', 'collection: "posts", minDocumentCount: 0', 'documentCount negatedCount'),
    ).toEqual([{ documentCount: 0, negatedCount: 310 }]);
  });
});

it('any stretch of a ranking is that of a full sort', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.nat(4)), fc.nat(12), fc.nat(12), (counts, start, length) => {
      const sorted = Object.entries(counts)
        .filter(([, count]) => count > 0)
        .sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1));
      const ranked = rankMap(new Map(Object.entries(counts))).slice(start, start + length);
      expect(ranked.map(({ key, count }) => [key, count])).toEqual(sorted.slice(start, start + length));
    }),
    { seed: 1 },
  );
});

it('passages hold both ends, stay short, and split no character', () => {
  const filler = fc
    .array(fc.constantFrom('😀', 'word ', '. Next ', '\n', '😀'.repeat(150)), { maxLength: 30 })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(filler, filler, filler, (before, between, after) => {
      const text = `${before}AAA${between}BBB${after}`;
      const [subjectMention, objectMention] = ['BBB', 'AAA'].map((word) => ({
        start: text.indexOf(word),
        end: text.indexOf(word) + 3,
      }));
      const shown = passagesOf(text, { subjectMention, objectMention } as never)
        .map((passage) => passage.text)
        .join('');
      expect(shown).toMatch(/AAA.*BBB/s);
      expect([shown.isWellFormed(), shown.length < 1100]).toEqual([true, true]);
    }),
    { seed: 1 },
  );
});

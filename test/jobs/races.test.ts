import { setTimeout } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import type { Message } from '../../src/jobs/queue.ts';
import { expectCountsToMatchDocuments } from '../support/graphql-client.ts';
import { scriptedExtractor } from '../support/scripted-extractor.ts';
import { seeded } from '../support/seeded.ts';
import { numbered, startTestService, type TestService } from '../support/test-service.ts';
import { injectFaults } from './faults.ts';

// Workers in the cloud share no memory, so nothing may rest on their taking turns.
vi.mock('../../src/graph/one-at-a-time.ts', async (original) => {
  const { oneAtATime } = await original<typeof import('../../src/graph/one-at-a-time.ts')>();
  return {
    oneAtATime() {
      const inTurn = oneAtATime();
      return (key: string, work: () => Promise<unknown>) => (key === 'acme' ? inTurn(key, work) : work());
    },
  };
});

type Dice = ReturnType<typeof seeded>;

const lineOf = ({ pick }: Dice) =>
  [
    pick(['lithium', 'sertraline']),
    pick(['CAUSES', 'TREATS', 'COMBINED_WITH']),
    pick(['nausea', 'tremor', 'zzwobbles']),
    pick(['', 'neg', 'maybe', 'HELPED', 'FAILED']),
  ].join(' ');

/** Four workers deliver every message three times, in any order, for as long as the clients are busy. */
async function deliverChaotically(service: TestService, { below }: Dice, clients: Promise<unknown>): Promise<void> {
  const copies: Message[] = [];
  let [isOver, busy] = [false, 0];
  async function work(): Promise<void> {
    while (!isOver || busy > 0 || copies.length + service.waiting.length > 0) {
      copies.push(...service.waiting.splice(0).flatMap((message) => (message.step ? [message, message, message] : [])));
      const [message] = copies.splice(below(copies.length), 1);
      if (message) busy++;
      await (message ? service.deliver(message).finally(() => busy--) : setTimeout(2));
    }
  }
  await Promise.all([clients.finally(() => (isOver = true)), work(), work(), work(), work()]);
}

describe('every message three times, out of order, with replacements and deletions racing', () => {
  it.each([
    ['on a sound store', 1, false],
    ['with throttling, unprocessed items and lost replies', 2, true],
  ])(
    'ends with each document done once and every count right, %s',
    async (_, seed, isFaulty) => {
      const dice = seeded(seed);
      const { extract } = scriptedExtractor();
      let injected = {};
      const service = await startTestService({
        extractor: { modelVersion: 'slow', extract: (text) => setTimeout(dice.below(30)).then(() => extract(text)) },
        adapt: (client, table) => isFaulty && (injected = injectFaults(client, table, dice.random)),
      });
      const jobs = [await service.submit([])];
      const expected = new Map<string, string>();

      // Each client has documents of its own, whose last state is known, and all of them fight over two more.
      async function runClient(name: string): Promise<void> {
        for (let turn = 0; turn < 8; turn++) {
          const ids = [
            ...new Set([0, 1, 2].map(() => dice.pick([`${name}1`, `${name}2`, `${name}3`, 'shared1', 'shared2']))),
          ];
          if (dice.random() < 0.3) {
            jobs.push(await service.remove(ids[0]!));
            expected.delete(ids[0]!);
            continue;
          }
          const documents = ids.map((id) => ({ id, text: `${lineOf(dice)}\n${lineOf(dice)}` }));
          jobs.push(await service.submit(documents));
          for (const { id, text } of documents) expected.set(id, text);
        }
      }
      await deliverChaotically(service, dice, Promise.all(['a', 'b', 'c'].map(runClient)));

      for (const id of jobs) {
        const job = await service.job(id);
        expect(job).toMatchObject({ status: 'DONE', completed: job.total, failed: 0, error: null });
      }
      expect(new Set(service.events.map(({ jobId }) => jobId))).toEqual(new Set(jobs));
      const documents = await expectCountsToMatchDocuments(service);
      const own = (entries: string[][]) => entries.filter(([id]) => !id!.startsWith('shared')).sort();
      expect(own(documents.map(({ id, text }) => [id, text]))).toEqual(own([...expected]));
      expect(documents.filter(({ status }) => status !== 'DONE')).toEqual([]);
      for (const count of Object.values(injected)) expect(count).toBeGreaterThan(0);
      expect((await service.ask('{ usage { days { jobs } } }')).days).toEqual([{ jobs: jobs.length }]);
    },
    180_000,
  );

  it('leaves nothing of a collection that is deleted while it is being written', async () => {
    const service = await startTestService();
    const documents = numbered(Array(20).fill('lithium CAUSES zzmarker'));
    await service.submit(documents.slice(0, 10));
    // This request has found the collection, and stores its documents only after the deletion is done.
    const { meter } = service.services;
    const deleteFirst = async (...charge: Parameters<typeof meter.charge>) => {
      await service.ask('mutation { deleteCollection(collection: "posts") { id } }');
      await deliverChaotically(service, seeded(3), Promise.resolve());
      await meter.charge(...charge);
    };
    const late = service.as('acme', ['WRITE'], { ...service.services, meter: { charge: deleteFirst } });
    expect(await service.finish(late.submit(documents.slice(10)))).toMatchObject({
      status: 'DONE',
      error: 'The collection was deleted.',
    });
    expect(await service.everythingStored()).not.toMatch(/zzmarker|#documents#/);
    expect(await service.blobKeys()).toEqual([]);
  });
});

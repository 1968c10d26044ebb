import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { workspace } from '../cli/run.ts';
import { expectCountsToMatchDocuments, httpClient, type Client } from '../support/graphql-client.ts';
import { seeded } from '../support/seeded.ts';

const KILLS = Number(process.env.ANAMNESIS_TEST_KILLS ?? 4);

it(
  'after kill -9 at random moments, each acknowledged document is done and every count is right',
  { timeout: KILLS * 60_000 },
  async () => {
    const { serve } = workspace();
    const { pick, below, random } = seeded(1);
    const post = () =>
      `${pick(['Zoloft', 'Prozac', 'Lexapro'])} helped my ${pick(['anxiety', 'depression'])} but it gave me ${pick(['nausea', 'insomnia', 'headaches'])}.`;
    // A request that was cut off may or may not have taken effect, so an id can have two right answers.
    const possible = new Map<string, (string | undefined)[]>();
    const jobs: string[] = [];

    async function writeUntilKilled(client: Client, name: string): Promise<never> {
      for (;;) {
        const isDeletion = jobs.length > 0 && random() < 0.25;
        const ids = [...new Set(Array.from({ length: isDeletion ? 1 : 6 }, () => name + below(40)))];
        const changes = ids.map((id) => ({ id, text: isDeletion ? undefined! : post() }));
        for (const { id, text } of changes) possible.set(id, [...(possible.get(id) ?? [undefined]), text]);
        jobs.push(await (isDeletion ? client.remove(ids[0]!) : client.submit(changes)));
        for (const { id, text } of changes) possible.set(id, [text]);
      }
    }

    for (let kills = 0; kills < KILLS; kills++) {
      const { url, child, ended } = await serve();
      const before = jobs.length;
      const writers = Promise.allSettled(['a', 'b'].map((name) => writeUntilKilled(httpClient(url), name)));
      while (jobs.length === before) await setTimeout(10);
      await setTimeout(below(500));
      child.kill('SIGKILL');
      for (const writer of await writers) expect(writer).toMatchObject({ reason: { name: 'TypeError' } });
      await ended;
    }

    const client = httpClient((await serve()).url);
    // The jobs of requests that were cut off are finished too.
    const allJobs = (await client.all('jobs', 'first: 1000', 'id')).map(({ id }) => id);
    expect(allJobs).toEqual(expect.arrayContaining(jobs));
    for (const id of allJobs) await client.done(id);
    for (const id of jobs) {
      const job = await client.job(id);
      expect(job).toMatchObject({ completed: job.total, failed: 0, error: null });
    }
    const documents = await expectCountsToMatchDocuments(client);
    expect(documents.filter(({ status, relations }) => status !== 'DONE' || relations.length === 0)).toEqual([]);
    for (const [id, texts] of possible) expect(texts).toContain(documents.find((document) => document.id === id)?.text);
  },
);

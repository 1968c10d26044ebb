import { describe, expect, it, vi } from 'vitest';
import { createLocalQueue } from '../../src/cli/local/local-queue.ts';
import { openTable } from '../../src/graph/table.ts';
import { startBackend } from '../support/backend.ts';

const message = (jobId: string, step: string) => ({ tenant: 'acme', jobId, step });
const PATIENT = { timeout: 20_000 };

async function openQueueTable() {
  const { client, name } = await startBackend();
  return openTable(client, name);
}

describe('the local queue', () => {
  it('delivers five times, then as a dead letter, then no more', async () => {
    const table = await openQueueTable();
    const queue = createLocalQueue(table, 1);
    const deliveries: boolean[] = [];
    await queue.start(async (_, { isDeadLetter }) => (deliveries.push(isDeadLetter), isDeadLetter));
    await queue.send([message('a', '1')]);
    await vi.waitFor(() => expect(deliveries).toEqual([false, false, false, false, false, true]), PATIENT);
    await queue.stop();
    expect(await table.all('messages')).toEqual([]);
  });

  it('delivers at the next start what was left, delayed or not, with jobs taking turns', async () => {
    const table = await openQueueTable();
    const stopped = createLocalQueue(table);
    await stopped.send(Array.from({ length: 30 }, (_, step) => message('large', String(step))));
    await stopped.send([message('small', '0')], 120);
    await stopped.stop();

    const queue = createLocalQueue(table);
    const jobs: string[] = [];
    await queue.start(async ({ jobId }) => jobs.push(jobId) > 0);
    await vi.waitFor(() => expect(jobs).toHaveLength(31), PATIENT);
    await queue.stop();
    expect(jobs.indexOf('small')).toBeLessThan(6);
  });
});

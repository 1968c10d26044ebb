import { newId } from '../../graph/ids.ts';
import type { Key, Table } from '../../graph/table.ts';
import { MAX_DELIVERIES, type Message, type Queue } from '../../jobs/queue.ts';

const PARTITION = 'messages';
const CONCURRENCY = 3;
const LONGEST_RETRY_MS = 60_000;

interface Entry extends Key {
  readonly message: Message;
}

/** Answers whether the message is done with. */
export type MessageHandler = (message: Message, options: { isDeadLetter: boolean }) => Promise<boolean>;

/**
 * SQS for one process. A message is kept in a table of its own until it is handled, so what a crash interrupts is
 * delivered again at the next start. Jobs take turns, so a large import does not hold up one document.
 */
export function createLocalQueue(table: Table, firstRetryMs = 200) {
  const readyByJob = new Map<string, { entry: Entry; deliveries: number }[]>();
  const timers = new Set<NodeJS.Timeout>();
  const running = new Set<Promise<void>>();
  let handle: MessageHandler | undefined;

  function makeReady(entry: Entry, deliveries: number, delayMs: number): void {
    if (delayMs > 0) {
      const timer = setTimeout(() => (timers.delete(timer), makeReady(entry, deliveries, 0)), delayMs).unref();
      timers.add(timer);
      return;
    }
    const { jobId } = entry.message;
    if (!readyByJob.has(jobId)) readyByJob.set(jobId, []);
    readyByJob.get(jobId)!.push({ entry, deliveries });
    dispatch();
  }

  async function deliver(handler: MessageHandler, entry: Entry, deliveries: number): Promise<void> {
    // An entry that cannot be deleted is only delivered once more, at the next start.
    if (await handler(entry.message, { isDeadLetter: deliveries >= MAX_DELIVERIES }))
      await table.deleteMany([entry]).catch(() => {});
    else makeReady(entry, deliveries + 1, Math.min(firstRetryMs * 2 ** deliveries, LONGEST_RETRY_MS));
  }

  function dispatch(): void {
    for (const [jobId, ready] of readyByJob) {
      if (!handle || running.size >= CONCURRENCY) return;
      const { entry, deliveries } = ready.shift()!;
      // To the back of the line.
      readyByJob.delete(jobId);
      if (ready.length > 0) readyByJob.set(jobId, ready);
      const delivery = deliver(handle, entry, deliveries).finally(() => (running.delete(delivery), dispatch()));
      running.add(delivery);
    }
  }

  const queue: Queue = {
    async send(messages, delaySeconds = 0) {
      const entries = messages.map((message) => ({ pk: PARTITION, sk: newId(), message }));
      await table.putMany(entries);
      for (const entry of entries) makeReady(entry, 0, delaySeconds * 1000);
    },
  };

  return {
    ...queue,

    /** What an earlier run left is due at once: the requests that its delays waited for are over. */
    async start(handler: MessageHandler): Promise<void> {
      const left = await table.all<Entry>(PARTITION);
      handle = handler;
      for (const entry of left) makeReady(entry, 0, 0);
    },

    /** Waits for the messages in hand. The others stay in the table. */
    async stop(): Promise<void> {
      handle = undefined;
      await Promise.all(running);
      timers.forEach(clearTimeout);
    },
  };
}

import { AnamnesisError } from '../../domain/errors.ts';
import { oneAtATime } from '../../graph/one-at-a-time.ts';
import { OWN_NAMESPACE } from '../iris.ts';
import type { PreparedQuery } from './query-text.ts';
import { startStoreThread, type StoreThread } from './thread.ts';

export interface Dataset {
  /** The same for as long as the triples are, and never for two tenants. */
  readonly key: string;
  /** Whole Turtle documents, each with the graph that it goes into. */
  read(): AsyncIterable<{ readonly graph: string; readonly load: string }>;
}

export interface QueryLimits {
  /** For the query alone. */
  readonly seconds: number;
  /** For waiting, loading and the query together. */
  readonly totalSeconds: number;
  readonly maxBytes: number;
}

/** Each has a store of its own, so that a long job does not hold up the API. */
export type Lane = 'interactive' | 'background';

const IDLE_MS = 5 * 60_000;

function timeLimit(seconds: number, message: string) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(new AnamnesisError('LIMIT_EXCEEDED', message)), seconds * 1000);
  return { controller, clear: () => clearTimeout(timer) };
}

/** This thread writes the next batch while the store's thread reads the last. */
async function loadInto(thread: StoreThread, dataset: Dataset, signal: AbortSignal): Promise<void> {
  let loading: Promise<unknown> | undefined;
  for await (const batch of dataset.read()) {
    await loading;
    loading = thread.send(batch, signal);
    loading.catch(() => undefined);
  }
  await loading;
}

export type SparqlEngine = ReturnType<typeof createSparqlEngine>;

/** Starts nothing until it is asked. It keeps the latest dataset loaded for a while, so that the next query is quick. */
export function createSparqlEngine(maxResidentBytes: number) {
  const stores = new Map<Lane, { thread: StoreThread; key?: string; expiry?: NodeJS.Timeout }>();
  const running = new Set<AbortController>();
  const inTurn = oneAtATime();

  async function evaluate(
    lane: Lane,
    dataset: Dataset,
    query: PreparedQuery,
    limits: QueryLimits,
    all: AbortController,
  ) {
    all.signal.throwIfAborted();
    let store = stores.get(lane);
    clearTimeout(store?.expiry);
    const isLoaded = store?.key === dataset.key && store.thread.isAlive();
    if (!store || !isLoaded) {
      await store?.thread.stop();
      stores.set(lane, (store = { thread: startStoreThread(maxResidentBytes) }));
    }
    const { thread } = store;

    async function ask(): Promise<string> {
      const own = timeLimit(limits.seconds, `The query was stopped at its limit of ${limits.seconds} s.`);
      const signal = AbortSignal.any([all.signal, own.controller.signal]);
      return thread.send({ query, maxBytes: limits.maxBytes }, signal).finally(own.clear);
    }

    try {
      if (!isLoaded) {
        // The thread's start is not the query's time.
        await thread.send({ graph: OWN_NAMESPACE, load: '' }, all.signal);
        // On the empty store, a mistyped query fails before anything is loaded for it.
        await ask();
        await loadInto(thread, dataset, all.signal);
        store.key = dataset.key;
      }
      return await ask();
    } finally {
      store.expiry = setTimeout(thread.stop, store.key ? IDLE_MS : 0).unref();
    }
  }

  return {
    /** The result as JSON. */
    async query(lane: Lane, dataset: Dataset, query: PreparedQuery, limits: QueryLimits): Promise<string> {
      const advice = lane === 'interactive' ? ' runSparql has longer.' : '';
      const { controller, clear } = timeLimit(
        limits.totalSeconds,
        `Loading the graph and answering took over ${limits.totalSeconds} s.${advice}`,
      );
      running.add(controller);
      try {
        return await inTurn(lane, () => evaluate(lane, dataset, query, limits, controller));
      } finally {
        clear();
        running.delete(controller);
      }
    },

    async close(): Promise<void> {
      for (const query of running) query.abort(new AnamnesisError('CONFLICT', 'The server stopped during the query.'));
      await Promise.all([...stores.values()].map(({ thread }) => thread.stop()));
    },
  };
}

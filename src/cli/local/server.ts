import { availableParallelism } from 'node:os';
import { createExtractorPool, type ExtractorPool } from '../../extraction/pool.ts';
import type { Capacity } from './capacity.ts';
import { lockFolder } from './folder-lock.ts';
import { listen } from './listen.ts';

export interface LocalServerOptions {
  readonly dataDir: string;
  /** 0 for any free one. */
  readonly port?: number | undefined;
  /** On any address but loopback, every request needs a key. */
  readonly host?: string | undefined;
  /** Demands a key on loopback too, for a machine that others use or a proxy in front. */
  readonly requireKey?: boolean | undefined;
  /** Other origins whose pages may call the API. */
  readonly allowedOrigins?: readonly string[] | undefined;
  /** The most extraction threads. Each starts when it is first needed. */
  readonly workers?: number | undefined;
  /** In place of the shipped models' threads. The server closes it. */
  readonly extractor?: ExtractorPool | undefined;
  /** For one command's own use: it demands a key, and loads a model only if a job needs one. */
  readonly isTemporary?: boolean;
}

export interface LocalServer {
  /** Of the GraphQL endpoint. */
  readonly url: string;
  /** What `folderKey` takes. */
  readonly token: string;
  /** Finishes the requests and steps in hand. The other steps go on at the next start. */
  close(): Promise<void>;
  /** What DynamoDB would have charged so far. */
  capacity(): Capacity;
}

const DEFAULT_WORKERS = Math.min(4, Math.max(1, availableParallelism() - 1));

export async function startLocalServer(options: LocalServerOptions): Promise<LocalServer> {
  const { dataDir, port = 4000, host = '127.0.0.1', workers = DEFAULT_WORKERS, isTemporary = false } = options;
  const closers: (() => Promise<unknown>)[] = [];
  async function closeAll(): Promise<void> {
    for (const closer of closers.toReversed()) await closer();
  }

  try {
    const lock = await lockFolder(dataDir);
    closers.push(lock.release);
    const pool = options.extractor ?? createExtractorPool({ size: workers });
    closers.push(pool.close);
    // The model loads on its own thread while this one loads the rest.
    const [{ openApplication }] = await Promise.all([import('./application.ts'), isTemporary || pool.ready()]);
    const application = await openApplication({ ...options, host }, pool);
    closers.push(application.close);
    const { origin, close } = await listen(application.router, port, host);
    closers.push(close, lock.withdraw, application.releaseGuests);
    await lock.advertise({ origin, token: application.token, pid: process.pid });

    let closing: Promise<void> | undefined;
    const { token, capacity } = application;
    return { url: `${origin}/graphql`, token, capacity, close: () => (closing ??= closeAll()) };
  } catch (error) {
    await closeAll();
    throw error;
  }
}

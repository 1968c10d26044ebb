import { Worker } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import { AnamnesisError } from '../domain/errors.ts';
import type { Extraction } from '../domain/extraction.ts';
import { VERSIONS_A_THREAD } from '../ontology/layers/own-terms.ts';
import { packagePath } from '../package-path.ts';
import type { ExtractorSettings } from './extractor.ts';
import type { WorkerReply, WorkerRequest } from './worker.ts';

export type ThreadSettings = Pick<ExtractorSettings, 'models' | 'validator'>;

/** One extractor in a worker thread. It takes one request at a time. */
export interface ExtractionThread {
  readonly loaded: Promise<unknown>;
  readonly isAlive: boolean;
  run(request: WorkerRequest): Promise<Extraction>;
  /** Waits for the work in hand: ending a thread in the middle of native code can crash the process. */
  stop(): Promise<void>;
}

export function startThread(settings: ThreadSettings): ExtractionThread {
  const worker = new Worker(packagePath('dist/extraction-worker.js'), { workerData: settings });
  let isAlive = true;
  let waiting: { resolve(extraction: Extraction): void; reject(error: Error): void } | undefined;
  const nextReply = () => new Promise<Extraction>((resolve, reject) => (waiting = { resolve, reject }));
  const onDeath = (cause?: unknown) => {
    isAlive = false;
    waiting?.reject(new AnamnesisError('RETRY_LATER', 'The extraction thread stopped. Try again.', { cause }));
  };

  const sentVersions = new LRUCache<string, true>({ max: VERSIONS_A_THREAD });
  function withoutKnownTerms({ own, ...request }: WorkerRequest): WorkerRequest {
    if (typeof own !== 'object') return request;
    const isKnown = sentVersions.get(own.version);
    sentVersions.set(own.version, true);
    return { ...request, own: isKnown ? own.version : own };
  }

  worker.on('error', onDeath).on('exit', () => onDeath());
  worker.on('message', ({ extraction, error }: WorkerReply) => {
    if (!error) waiting?.resolve(extraction!);
    else waiting?.reject(error.code ? new AnamnesisError(error.code, error.message) : new Error(error.message));
  });
  const loaded = nextReply();
  let inHand: Promise<unknown> = loaded.catch(() => (isAlive = false));

  return {
    loaded,
    get isAlive() {
      return isAlive;
    },
    run(request) {
      const result = loaded.then(() => {
        worker.postMessage(withoutKnownTerms(request));
        return nextReply();
      });
      inHand = result.catch(() => undefined);
      return result;
    },
    async stop() {
      await inHand;
      await worker.terminate();
    },
  };
}

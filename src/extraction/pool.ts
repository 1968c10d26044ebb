import { AnamnesisError } from '../domain/errors.ts';
import type { Extraction, ExtractOptions, Extractor } from '../domain/extraction.ts';
import type { OwnTerms } from '../ontology/layers/own-terms.ts';
import { readModelVersion } from './model-files.ts';
import { checkRequest } from './request.ts';
import { type ExtractionThread, startThread, type ThreadSettings } from './thread.ts';
import type { WorkerRequest } from './worker.ts';

export interface Caller {
  /** A background call waits until no one else does. */
  readonly background?: boolean;
  /** The caller's tenant's own terms. */
  readonly own?: OwnTerms | undefined;
}

export interface ExtractorPool extends Extractor {
  extract(text: string, options?: ExtractOptions, caller?: Caller): Promise<Extraction>;
  /** Starts the first thread, and settles when it has loaded the models. */
  ready(): Promise<void>;
  close(): Promise<void>;
}

interface Task {
  readonly request: WorkerRequest;
  resolve(extraction: Extraction): void;
  reject(error: unknown): void;
}

// About half a minute of work for a thread: a caller who would wait longer is better told so.
const WAITING_CHARACTERS_PER_THREAD = 1_000_000;
const CHARACTERS_PER_CALL = 200;

const weight = ({ request }: Task): number => request.text.length + CHARACTERS_PER_CALL;
const closedError = () => new AnamnesisError('RETRY_LATER', 'The extractor is shutting down.');

/** Extracts in up to `size` worker threads. Each starts when first needed, and one that dies is replaced. */
export function createExtractorPool({ size, ...settings }: ThreadSettings & { readonly size: number }): ExtractorPool {
  const threads: (ExtractionThread | undefined)[] = Array(size).fill(undefined);
  const busy: boolean[] = Array(size).fill(false);
  const [interactive, background]: [Task[], Task[]] = [[], []];
  let isClosed = false;

  const threadAt = (slot: number) => (threads[slot]?.isAlive ? threads[slot] : (threads[slot] = startThread(settings)));

  async function drain(slot: number): Promise<void> {
    busy[slot] = true;
    for (let task; (task = interactive.shift() ?? background.shift());)
      await threadAt(slot).run(task.request).then(task.resolve, task.reject);
    busy[slot] = false;
  }

  return {
    modelVersion: readModelVersion(settings.models),
    async extract(text, options = {}, caller = {}) {
      const request = { text, options: checkRequest(text, options), own: caller.own };
      if (isClosed) throw closedError();
      if (
        !caller.background &&
        interactive.reduce((sum, task) => sum + weight(task), 0) > size * WAITING_CHARACTERS_PER_THREAD
      )
        throw new AnamnesisError('RETRY_LATER', 'The extractor is busy. Try again in a few seconds.');
      return new Promise((resolve, reject) => {
        (caller.background ? background : interactive).push({ request, resolve, reject });
        if (busy.includes(false)) void drain(busy.indexOf(false));
      });
    },
    async ready() {
      await threadAt(0).loaded;
    },
    async close() {
      isClosed = true;
      for (const task of [...interactive.splice(0), ...background.splice(0)]) task.reject(closedError());
      await Promise.all(threads.map((thread) => thread?.stop()));
    },
  };
}

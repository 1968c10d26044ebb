import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { AnamnesisError } from '../../domain/errors.ts';
import { packagePath } from '../../package-path.ts';
import type { WorkerReply, WorkerRequest } from './worker.ts';

const MEMORY_CHECK_MS = 20;

const outOfMemory = (): AnamnesisError =>
  new AnamnesisError(
    'LIMIT_EXCEEDED',
    'The query ran out of memory or is nested too deeply. Narrow it, or export the graph to a triple store.',
  );

/** Oxigraph's own message lists all that its grammar expected, and can quote the query. */
function refusal(message = ''): AnamnesisError {
  const [, line, column] = /^error at (\d+):(\d+)/.exec(message) ?? [];
  const hint = /prefix not found/i.test(message) ? ' A prefix may lack its PREFIX line.' : '';
  const reason = line
    ? `The query is not valid SPARQL at or before line ${line}, column ${column}.${hint}`
    : 'The query cannot be evaluated: it may use a function or a feature that SPARQL 1.1 lacks.';
  return new AnamnesisError('BAD_USER_INPUT', reason);
}

export type StoreThread = ReturnType<typeof startStoreThread>;

/** A store on a thread of its own, since ending the thread is the only way to stop a query. */
export function startStoreThread(maxResidentBytes: number) {
  // A panic prints its arguments, so the thread's output goes nowhere.
  const worker = new Worker(packagePath('dist/sparql-worker.js'), { stdout: true, stderr: true });
  const life = new AbortController();
  worker.on('error', (error: NodeJS.ErrnoException) =>
    life.abort(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? outOfMemory() : error),
  );
  worker.unref();

  async function stop(reason?: unknown): Promise<void> {
    life.abort(reason);
    await worker.terminate();
  }

  /** One request at a time. The thread ends if the signal fires first. */
  async function send(request: WorkerRequest, signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    const onAbort = () => void stop(signal.reason);
    signal.addEventListener('abort', onAbort);
    // A thread's resource limits do not cover WebAssembly's memory.
    const watch = setInterval(
      () => process.memoryUsage.rss() > maxResidentBytes && stop(outOfMemory()),
      MEMORY_CHECK_MS,
    );
    try {
      worker.postMessage(request);
      const replied = once(worker, 'message', { signal: life.signal });
      const [{ json = '', fault }] = (await replied.catch(() => Promise.reject(life.signal.reason))) as [WorkerReply];
      if (!fault) return json;
      if (fault.kind === 'QUERY') throw refusal(fault.message);
      if (fault.kind === 'SIZE')
        throw new AnamnesisError('LIMIT_EXCEEDED', 'The result is too large. Ask for fewer rows or variables.');
      life.abort(outOfMemory());
      throw life.signal.reason;
    } finally {
      clearInterval(watch);
      signal.removeEventListener('abort', onAbort);
      if (life.signal.aborted) await worker.terminate();
    }
  }

  return { send, stop, isAlive: () => !life.signal.aborted };
}

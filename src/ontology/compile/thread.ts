import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { AnamnesisError } from '../../domain/errors.ts';
import { packagePath } from '../../package-path.ts';
import type { ImportCounts } from './compile-import.ts';
import type { CompileReply, CompileRequest } from './worker.ts';

/** The rest is for the compiled tables, which lie outside the heap, and for the process itself. */
const HEAP_SHARE = 0.6;

/** Compiles in a thread with a heap of its own, so that the server keeps answering and outlives a file that is too large. */
export async function compileInThread(request: CompileRequest, memoryBytes: number): Promise<ImportCounts> {
  const maxOldGenerationSizeMb = Math.floor((HEAP_SHARE * memoryBytes) / 2 ** 20);
  const worker = new Worker(packagePath('dist/terminology-worker.js'), {
    workerData: request,
    resourceLimits: { maxOldGenerationSizeMb },
  });
  try {
    const [reply] = (await once(worker, 'message')) as [CompileReply];
    if ('counts' in reply) return reply.counts;
    throw new AnamnesisError(reply.error.code, reply.error.message);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    const message = `The terminology needs more than the ${maxOldGenerationSizeMb} MB that an import may use. Import a subset, or give the worker more memory.`;
    throw new AnamnesisError('LIMIT_EXCEEDED', message);
  } finally {
    await worker.terminate();
  }
}

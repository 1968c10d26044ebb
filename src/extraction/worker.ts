import { parentPort, workerData } from 'node:worker_threads';
import { AnamnesisError, type ErrorCode } from '../domain/errors.ts';
import type { Extraction, ExtractOptions } from '../domain/extraction.ts';
import { createExtractor } from './extractor.ts';

export interface WorkerRequest {
  readonly text: string;
  readonly options: ExtractOptions;
}

/** A worker replies once when it has loaded, with no extraction, and then once to each request. */
export interface WorkerReply {
  readonly extraction?: Extraction;
  readonly error?: { readonly code?: ErrorCode; readonly message: string };
}

const port = parentPort!;

async function reply(work: () => Promise<Extraction | undefined>): Promise<void> {
  try {
    port.postMessage({ extraction: await work() } satisfies WorkerReply);
  } catch (error) {
    // Another library's message could quote the text.
    const known = error instanceof AnamnesisError && { code: error.code, message: error.message };
    port.postMessage({
      error: known || { message: `Extraction failed with ${(error as Error).name}.` },
    } satisfies WorkerReply);
  }
}

await reply(async () => {
  const extractor = await createExtractor(workerData);
  port.on('message', ({ text, options }: WorkerRequest) => reply(() => extractor.extract(text, options)));
  return undefined;
});

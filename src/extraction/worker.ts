import { parentPort, workerData } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import { AnamnesisError, type ErrorCode } from '../domain/errors.ts';
import type { Extraction, ExtractOptions } from '../domain/extraction.ts';
import { type OwnTerms, VERSIONS_A_THREAD } from '../ontology/layers/own-terms.ts';
import { loadParts, terminologyOver } from '../terminology/load.ts';
import type { Terminology } from '../terminology/terminology.ts';
import { createExtractor } from './extractor.ts';

export interface WorkerRequest {
  readonly text: string;
  readonly options: ExtractOptions;
  /** A tenant's terms, or only their version if the thread has them. */
  readonly own?: OwnTerms | string | undefined;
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
  const shipped = loadParts();
  const extractor = await createExtractor({ ...workerData, terminology: terminologyOver(shipped) });
  // The other end keeps the same list, to know what it need not send again.
  const layered = new LRUCache<string, Promise<Terminology>>({ max: VERSIONS_A_THREAD });
  const layer = async (own: OwnTerms) => (await import('../ontology/layers/layered.ts')).layerTerminology(shipped, own);

  async function extract({ text, options, own }: WorkerRequest): Promise<Extraction> {
    if (!own) return extractor.extract(text, options);
    if (typeof own !== 'string') layered.set(own.version, layer(own));
    const terminology = await layered.get(typeof own === 'string' ? own : own.version)!;
    return extractor.withTerminology(terminology).extract(text, options);
  }
  port.on('message', (request: WorkerRequest) => reply(() => extract(request)));
  return undefined;
});

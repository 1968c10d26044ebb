// The local server in a process of its own, so that its memory and CPU time are its own. It answers any message with them.
import type { Extraction } from '../../src/domain/extraction.ts';
import { createExtractorPool, type ExtractorPool } from '../../src/extraction/pool.ts';
import { startLocalServer } from '../../src/cli/local/server.ts';

export interface Usage {
  readonly url: string;
  readonly cpuSeconds: number;
  readonly peakBytes: number;
  readonly readUnits: number;
  readonly writeUnits: number;
}

/** Extracts each distinct text once. */
function replaying(pool: ExtractorPool): ExtractorPool {
  const results = new Map<string, Promise<Extraction>>();
  return {
    ...pool,
    extract(text, ...rest) {
      if (!results.has(text)) results.set(text, pool.extract(text, ...rest));
      return results.get(text)!;
    },
  };
}

const [dataDir, mode] = process.argv.slice(2) as [string, string];
const extractor = mode === 'replay' ? replaying(createExtractorPool({ size: 1 })) : undefined;
const server = await startLocalServer({ dataDir, port: 0, extractor });

function report(): void {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const cpuSeconds = (userCPUTime + systemCPUTime) / 1e6;
  process.send!({ url: server.url, cpuSeconds, peakBytes: maxRSS * 1024, ...server.capacity() } satisfies Usage);
}

process.on('message', report).on('disconnect', server.close);
report();

import type { Meter, Quota } from '../access/usage.ts';
import type { Extractor } from '../domain/extraction.ts';
import type { Log } from '../domain/log.ts';
import type { SparqlEngine } from '../export/sparql/engine.ts';
import type { Snapshots } from '../graph/snapshot/snapshot-cache.ts';
import type { Storage } from '../graph/storage.ts';
import type { Terminologies } from '../ontology/terminologies.ts';
import type { Terminology } from '../terminology/terminology.ts';
import type { JobKind } from './job.ts';
import type { Queue } from './queue.ts';

/** Ids only: whoever gets it asks the API for the rest. */
export interface JobDoneEvent {
  readonly tenant: string;
  readonly jobId: string;
  readonly kind: JobKind;
}

/** All that resolvers and jobs work with. The local server and the cloud each put one together. */
export interface Services extends Storage {
  readonly snapshots: Snapshots;
  readonly sparql: SparqlEngine;
  readonly terminologies: Terminologies;
  readonly queue: Queue;
  readonly meter: Meter;
  readonly defaultQuota: Quota;
  readonly log: Log;
  announce(event: JobDoneEvent): Promise<void>;
  /** Loaded on first use, like the extractor. */
  terminology(tenant: string): Promise<Terminology>;
  extractor(tenant: string, priority: 'interactive' | 'background'): Promise<Extractor>;
}

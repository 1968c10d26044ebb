import { LRUCache } from 'lru-cache';
import { AnamnesisError } from '../domain/errors.ts';
import { oneAtATime } from '../graph/one-at-a-time.ts';
import type { Storage } from '../graph/storage.ts';
import type { TerminologyParts } from '../terminology/load.ts';
import type { Terminology } from '../terminology/terminology.ts';
import type { LayeredTerminology } from './layers/layered.ts';
import type { OwnTerms } from './layers/own-terms.ts';
import { importBlobKey, readEntries, readImports, readVersion } from './store.ts';

export const NO_OWN_TERMS: OwnTerms = { version: 'none', imports: [], edits: [], mappings: [] };

const CACHE_SHARE = 0.3;
const BYTES_AN_ENTRY = 1000;
const BYTES_A_TENANT = 2_000_000;

interface Loaded {
  readonly own: OwnTerms;
  /** By blob key. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  layered?: LayeredTerminology;
}

/** Threads read shared memory without a copy of their own. */
function shared(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}

export type Terminologies = ReturnType<typeof createTerminologies>;

/** Each tenant's terminology as it is now. Every call costs one small read, so that a change holds everywhere at once. */
export function createTerminologies({ table, blobs }: Storage, memoryBytes: number) {
  const maxSize = Math.ceil(CACHE_SHARE * memoryBytes);
  const sizeOf = ({ own }: Loaded) =>
    own.imports.reduce((sum, { file }) => sum + file.length, BYTES_A_TENANT) +
    BYTES_AN_ENTRY * (own.edits.length + own.mappings.length);
  // What is too large for the cache still has to stay in it, alone.
  const cache = new LRUCache<string, Loaded>({ maxSize, sizeCalculation: (it) => Math.min(sizeOf(it), maxSize) });
  const inTurn = oneAtATime();
  let shipped: { parts: TerminologyParts; terminology: Terminology } | undefined;

  async function loadShipped() {
    const { loadParts, terminologyOver } = await import('../terminology/load.ts');
    if (shipped) return shipped;
    const parts = loadParts();
    return (shipped = { parts, terminology: terminologyOver(parts) });
  }

  async function load(tenant: string, version: string, isLastTry = false): Promise<Loaded> {
    const before = cache.get(tenant);
    if (before?.own.version === version) return before;
    const [items, entries] = await Promise.all([readImports(table, tenant), readEntries(table, tenant)]);
    const files = new Map<string, Uint8Array>();
    const imports = [];
    for (const { name, version: fileVersion } of items) {
      const key = importBlobKey(tenant, fileVersion, 'terms');
      const file = before?.files.get(key) ?? (await blobs.get(key).then((bytes) => bytes && shared(bytes)));
      // A later release may just have replaced it.
      if (!file && !isLastTry) return load(tenant, version, true);
      if (!file)
        throw new AnamnesisError(
          'MODEL_UNAVAILABLE',
          `The file of the terminology "${name}" is lost. Remove it, or import it again.`,
        );
      files.set(key, file);
      imports.push({ name, file });
    }
    const loaded = { own: { version, imports, ...entries }, files };
    cache.set(tenant, loaded);
    return loaded;
  }

  async function current(tenant: string): Promise<Loaded | undefined> {
    const version = await readVersion(table, tenant);
    return version === undefined ? undefined : inTurn(tenant, () => load(tenant, version));
  }

  async function layer(loaded: Loaded = { own: NO_OWN_TERMS, files: new Map() }): Promise<LayeredTerminology> {
    const [{ parts }, { layerTerminology }] = await Promise.all([loadShipped(), import('./layers/layered.ts')]);
    return (loaded.layered ??= layerTerminology(parts, loaded.own));
  }

  return {
    /** What the process may use in all. */
    memoryBytes,
    /** Undefined for a tenant with only the shipped terminology. */
    ownTerms: async (tenant: string): Promise<OwnTerms | undefined> => (await current(tenant))?.own,
    layered: async (tenant: string): Promise<LayeredTerminology> => layer(await current(tenant)),
    shipped: async (): Promise<Terminology> => (await loadShipped()).terminology,

    async terminology(tenant: string): Promise<Terminology> {
      const loaded = await current(tenant);
      return loaded ? layer(loaded) : (await loadShipped()).terminology;
    },
  };
}

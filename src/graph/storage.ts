import type { BlobStore } from './blob-store.ts';
import type { Table } from './table.ts';

/** The table holds the truth. Blobs are derived from it, or short-lived. */
export interface Storage {
  readonly table: Table;
  readonly blobs: BlobStore;
}

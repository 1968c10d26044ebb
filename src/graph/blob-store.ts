import type { Readable } from 'node:stream';
import { BLOB_PREFIXES } from './blob-prefixes.ts';
import type { CollectionKey } from './partitions.ts';

export const SIGNED_URL_SECONDS = 15 * 60;

/** S3, or a folder. A blob appears whole or not at all. Keys are ours, never a caller's words. */
export interface BlobStore {
  put(key: string, bytes: Uint8Array): Promise<void>;
  /** For what is too large to hold in memory. */
  putFile(key: string, path: string): Promise<void>;
  get(key: string): Promise<Buffer | undefined>;
  stream(key: string): Promise<Readable | undefined>;
  /** Every key under a prefix that ends in a slash. */
  list(prefix: string): Promise<string[]>;
  delete(keys: readonly string[]): Promise<void>;
  /** A short-lived address that takes a PUT of exactly this many bytes. */
  uploadUrl(key: string, bytes: number): Promise<string>;
  /** A short-lived address from which a browser saves the blob, under the last part of its key. */
  downloadUrl(key: string): Promise<string>;
}

/** Whatever is kept under these prefixes goes when the collection is deleted. */
export const collectionPrefix = ({ tenant, id }: CollectionKey, kind: keyof typeof BLOB_PREFIXES): string =>
  `${BLOB_PREFIXES[kind]}${tenant}/${id}/`;

import { createHmac, randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { isSameSecret } from '../../access/secrets.ts';
import { BLOB_EXPIRY_DAYS, EXPIRING_PREFIXES } from '../../graph/blob-prefixes.ts';
import { SIGNED_URL_SECONDS, type BlobStore } from '../../graph/blob-store.ts';
import { newId } from '../../graph/ids.ts';

export const BLOB_PATH = '/blobs/';
const UNFINISHED = 'unfinished/';

const unlessMissing = <T>(work: Promise<T>): Promise<T | undefined> =>
  work.catch((error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)));

export type FolderBlobStore = ReturnType<typeof openFolderBlobStore>;

/** Blobs as files. Signed addresses are paths on the local server. */
export function openFolderBlobStore(folder: string) {
  const secret = randomBytes(32);
  const pathOf = (key: string) => join(folder, key);
  const sign = (...parts: unknown[]) => createHmac('sha256', secret).update(JSON.stringify(parts)).digest('hex');

  /** Written aside and then renamed, so that a crash leaves no half of a blob. */
  async function write(key: string, content: Uint8Array | AsyncIterable<Uint8Array>): Promise<void> {
    const unfinished = pathOf(UNFINISHED + newId());
    await Promise.all([unfinished, pathOf(key)].map((path) => mkdir(dirname(path), { recursive: true })));
    try {
      await writeFile(unfinished, content);
      await rename(unfinished, pathOf(key));
    } catch (error) {
      await rm(unfinished, { force: true });
      throw error;
    }
  }

  async function signedUrl(method: string, key: string, bytes?: number): Promise<string> {
    const expires = String(Date.now() + SIGNED_URL_SECONDS * 1000);
    return `${BLOB_PATH}${key}?expires=${expires}&signature=${sign(method, key, expires, bytes)}`;
  }

  const blobs: BlobStore = {
    put: write,
    putFile: (key, path) => write(key, createReadStream(path)),
    get: (key) => unlessMissing(readFile(pathOf(key))),
    stream: async (key) => (await unlessMissing(open(pathOf(key))))?.createReadStream(),
    async list(prefix) {
      const entries = (await unlessMissing(readdir(pathOf(prefix), { recursive: true, withFileTypes: true }))) ?? [];
      const files = entries.filter((entry) => entry.isFile());
      return files.map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, '/'));
    },
    async delete(keys) {
      for (const key of keys) await rm(pathOf(key), { force: true });
    },
    uploadUrl: (key, bytes) => signedUrl('PUT', key, bytes),
    downloadUrl: (key) => signedUrl('GET', key),
  };

  return {
    ...blobs,
    write,

    /** The same store, with whole addresses for a caller who reached the server at this origin. */
    at: (origin: string): BlobStore => ({
      ...blobs,
      uploadUrl: async (key, bytes) => origin + (await blobs.uploadUrl(key, bytes)),
      downloadUrl: async (key) => origin + (await blobs.downloadUrl(key)),
    }),

    /** The key that a signed address stands for, if it is ours and still holds. */
    verify(method: string, { pathname, searchParams }: URL, bytes?: number): string | undefined {
      const [key, expires] = [pathname.slice(BLOB_PATH.length), searchParams.get('expires')];
      const isSigned = isSameSecret(searchParams.get('signature') ?? '', sign(method, key, expires, bytes));
      return isSigned && Number(expires) > Date.now() ? key : undefined;
    },

    /** What the bucket's lifecycle rules do in the cloud. */
    async deleteExpired(): Promise<void> {
      const cutoff = Date.now() - BLOB_EXPIRY_DAYS * 86_400_000;
      for (const key of (await Promise.all(EXPIRING_PREFIXES.map(blobs.list))).flat())
        if (((await unlessMissing(stat(pathOf(key))))?.mtimeMs ?? Infinity) < cutoff) await blobs.delete([key]);
    },

    deleteUnfinished: () => rm(pathOf(UNFINISHED), { recursive: true, force: true }),
  };
}

import { AnamnesisError } from '../domain/errors.ts';
import { BLOB_PREFIXES } from '../graph/blob-prefixes.ts';
import { SIGNED_URL_SECONDS, type BlobStore } from '../graph/blob-store.ts';
import { newId } from '../graph/ids.ts';
import { formatOfName } from '../import/options.ts';
import type { InputFile } from '../import/read-documents.ts';

export const MAX_UPLOAD_BYTES = 200_000_000;

const ENDING = /\.[a-z]{1,8}(\.gz)?$/;
const UPLOAD_ID = new RegExp(`^[0-9a-z]{25}${ENDING.source}`);

export const uploadKey = (tenant: string, uploadId: string): string =>
  `${BLOB_PREFIXES.uploads}${tenant}/files/${uploadId}`;

/** A file's name can be personal, so only its ending goes into the id and the address. */
export async function createUpload(blobs: BlobStore, tenant: string, fileName: string, bytes: number) {
  const ending = ENDING.exec(fileName.toLowerCase())?.[0];
  if (!ending || !formatOfName(ending))
    throw new AnamnesisError(
      'BAD_USER_INPUT',
      'The name must end in .txt, .jsonl, .json, .csv, .tsv or .xlsx, with or without .gz.',
    );
  if (bytes > MAX_UPLOAD_BYTES)
    throw new AnamnesisError('LIMIT_EXCEEDED', `The file is over the limit of ${MAX_UPLOAD_BYTES / 1e6} MB. Split it.`);
  return signUpload(blobs, tenant, ending, bytes);
}

export async function signUpload(blobs: BlobStore, tenant: string, ending: string, bytes: number) {
  if (bytes < 1) throw new AnamnesisError('BAD_USER_INPUT', 'The file is empty.');
  const id = newId() + ending;
  const expiresAt = new Date(Date.now() + SIGNED_URL_SECONDS * 1000).toISOString();
  return { id, url: await blobs.uploadUrl(uploadKey(tenant, id), bytes), expiresAt };
}

export async function withUpload<T>(
  blobs: BlobStore,
  tenant: string,
  uploadId: string,
  read: (file: InputFile) => Promise<T>,
): Promise<T> {
  const bytes = UPLOAD_ID.test(uploadId) && (await blobs.stream(uploadKey(tenant, uploadId)));
  if (!bytes)
    throw new AnamnesisError(
      'NOT_FOUND',
      'There is no such upload: its file was never sent, is imported, or has expired.',
    );
  try {
    return await read({ name: uploadId, bytes });
  } finally {
    bytes.destroy();
  }
}

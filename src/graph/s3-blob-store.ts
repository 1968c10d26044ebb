import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import {
  DeleteObjectsCommand,
  GetObjectCommand,
  paginateListObjectsV2,
  PutObjectCommand,
  type S3Client,
} from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { storeIsBusy } from './backoff.ts';
import { inBatchesOf } from './batches.ts';
import { SIGNED_URL_SECONDS, type BlobStore } from './blob-store.ts';

/** The client needs `requestChecksumCalculation: 'WHEN_REQUIRED'`, or it signs the checksum of an empty upload. */
export function openS3BlobStore(client: S3Client, Bucket: string): BlobStore {
  const signing = { expiresIn: SIGNED_URL_SECONDS };

  async function stream(Key: string): Promise<Readable | undefined> {
    try {
      return (await client.send(new GetObjectCommand({ Bucket, Key }))).Body as Readable;
    } catch (error) {
      if ((error as Error).name === 'NoSuchKey') return undefined;
      throw error;
    }
  }

  return {
    stream,
    async get(key) {
      const body = await stream(key);
      return body && buffer(body);
    },
    async put(Key, Body) {
      await client.send(new PutObjectCommand({ Bucket, Key, Body }));
    },
    async putFile(Key, path) {
      const { size } = await stat(path);
      await client.send(new PutObjectCommand({ Bucket, Key, Body: createReadStream(path), ContentLength: size }));
    },
    async list(Prefix) {
      const keys: string[] = [];
      for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket, Prefix }))
        keys.push(...Contents.map(({ Key }) => Key!));
      return keys;
    },
    async delete(keys) {
      for (const batch of inBatchesOf(1000, keys)) {
        const Delete = { Objects: batch.map((Key) => ({ Key })), Quiet: true };
        // Some keys can fail under HTTP 200.
        const { Errors } = await client.send(new DeleteObjectsCommand({ Bucket, Delete }));
        if (Errors?.length) throw storeIsBusy();
      }
    },
    uploadUrl: (Key, ContentLength) =>
      getSignedUrl(client, new PutObjectCommand({ Bucket, Key, ContentLength }), signing),
    downloadUrl: (Key) =>
      getSignedUrl(client, new GetObjectCommand({ Bucket, Key, ResponseContentDisposition: 'attachment' }), signing),
  };
}

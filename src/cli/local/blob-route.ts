import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { errorBody } from '../../api/format-error.ts';
import { RESPONSE_HEADERS } from '../../api/server.ts';
import type { FolderBlobStore } from './folder-blob-store.ts';
import { refuse } from './graphql-route.ts';

/** What S3 does with a presigned address. */
export async function serveBlob(blobs: FolderBlobStore, request: IncomingMessage, response: ServerResponse, url: URL) {
  const isUpload = request.method === 'PUT';
  const key = blobs.verify(request.method!, url, isUpload ? Number(request.headers['content-length']) : undefined);
  if (!key)
    return refuse(
      response,
      403,
      errorBody('FORBIDDEN', 'The address has expired, or the file is not of the size that it was made for.'),
    );
  if (isUpload) {
    await blobs.write(key, request);
    response.end();
    return;
  }
  const content = await blobs.stream(key);
  if (!content) return refuse(response, 404, errorBody('NOT_FOUND', 'The file has expired or been deleted.'));
  response.writeHead(200, {
    ...RESPONSE_HEADERS,
    'content-type': 'application/octet-stream',
    'content-disposition': 'attachment',
  });
  await pipeline(content, response);
}

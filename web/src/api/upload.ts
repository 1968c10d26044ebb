import { CreateUploadDocument } from './generated/operations.ts';
import { ApiError, request } from './request.ts';

// The API takes a size as a 32-bit integer, and refuses one this large with its own limit.
const LARGEST_INT = 2 ** 31 - 1;

/** Sends a file to the server's store, and gives the id under which it can be imported. */
export async function upload(file: File, onProgress: (share: number) => void): Promise<string> {
  const bytes = Math.min(file.size, LARGEST_INT);
  const { createUpload } = await request(CreateUploadDocument, { fileName: file.name, bytes });
  // Unlike fetch, XMLHttpRequest tells how much has been sent.
  const put = new XMLHttpRequest();
  await new Promise((resolve) => {
    put.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    put.onloadend = resolve;
    put.open('PUT', createUpload.url);
    put.send(file);
  });
  if (put.status >= 200 && put.status < 300) return createUpload.id;
  const cause = put.status ? `the store answered with HTTP status ${put.status}` : 'the connection was lost';
  throw new ApiError('UNREACHABLE', `The file could not be sent: ${cause}.`);
}

import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import type { ApiClient } from './api-client.ts';
import { type JobState, waitForJob } from './wait-for-job.ts';

export interface JobFile {
  readonly name: string;
  open(): Promise<Readable>;
}

const FILES = 'query ($id: ID!) { job(id: $id) { files { name url } } }';

/** Waits for a job that makes files. An address is short-lived, so each is asked for when its file is opened. */
export async function filesOf(api: ApiClient, id: string, onProgress?: (job: JobState) => void) {
  const job = await waitForJob(api, id, onProgress);
  if (job.error) throw new Error(job.error);

  async function list() {
    const { files } = (await api<{ job: { files: { name: string; url: string }[] } }>(FILES, { id })).job;
    if (files.length === 0) throw new Error('The files have expired, or their collection has been deleted.');
    return files;
  }
  async function open(place: number): Promise<Readable> {
    const response = await fetch((await list())[place]!.url);
    if (!response.ok) throw new Error(`The download was refused with status ${response.status}.`);
    return Readable.fromWeb(response.body as ReadableStream);
  }
  return { job, files: (await list()).map(({ name }, place): JobFile => ({ name, open: () => open(place) })) };
}

import { setTimeout as sleep } from 'node:timers/promises';
import { allNodes, type ApiClient, type Page } from './api-client.ts';

export interface JobState {
  readonly status: 'QUEUED' | 'RUNNING' | 'DONE';
  readonly total: number;
  readonly completed: number;
  readonly failed: number;
  readonly error: string | null;
}

export interface JobFailure {
  readonly documentId: string | null;
  readonly reason: string;
}

const JOB = 'query ($id: ID!) { job(id: $id) { status total completed failed error } }';
const FAILURES = `query ($id: ID!, $after: String) {
  job(id: $id) { failures(after: $after) { nodes { documentId reason } pageInfo { hasNextPage endCursor } } }
}`;

/** Asks often at first, so that a small job is seen to end at once, and then once a second. */
export async function waitForJob(api: ApiClient, id: string, onProgress?: (job: JobState) => void): Promise<JobState> {
  for (let delay = 20; ; delay = Math.min(delay * 1.5, 1000)) {
    const { job } = await api<{ job: JobState | null }>(JOB, { id });
    if (!job) throw new Error(`The server no longer knows job ${id}.`);
    onProgress?.(job);
    if (job.status === 'DONE') return job;
    await sleep(delay);
  }
}

export const failuresOf = (api: ApiClient, id: string): AsyncIterable<JobFailure> =>
  allNodes(async (after) => (await api<{ job: { failures: Page<JobFailure> } }>(FAILURES, { id, after })).job.failures);

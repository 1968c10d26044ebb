import type { CollectionRef } from '../graph/collections.ts';
import { ID_PATTERN } from '../graph/ids.ts';
import { stepsPartition, tenantPartition } from '../graph/partitions.ts';
import type { Key, Page, Range, Table } from '../graph/table.ts';
import type { Failure, Step } from './step.ts';

export const JOB_DAYS = 30;

/** The same as the schema's JobKind. */
export type JobKind =
  | 'EXTRACT'
  | 'IMPORT'
  | 'REEXTRACT'
  | 'DELETE_DOCUMENT'
  | 'DELETE_COLLECTION'
  | 'EXPORT'
  | 'SPARQL'
  | 'TERMINOLOGY'
  | 'ALIGN';

export interface Progress {
  readonly total: number;
  readonly completed: number;
  readonly failed: number;
  readonly error?: string | undefined;
  /** That of the last step to give one. */
  readonly output?: unknown;
}

export interface Job extends Key {
  readonly id: string;
  readonly tenant: string;
  readonly kind: JobKind;
  readonly collection?: CollectionRef | undefined;
  /** How many documents it will cover, as far as that is known at its start. */
  readonly expected: number;
  readonly createdAt: string;
  readonly expiresAt: number;
  readonly isQueued?: boolean;
  readonly startedAt?: string;
  readonly finishedAt?: string;
  /** Set with `finishedAt`. */
  readonly summary?: Progress;
  readonly isAnnounced?: boolean;
}

export const jobKey = (tenant: string, id: string): Key => ({ pk: tenantPartition(tenant, 'jobs'), sk: id });

export const findJob = async (table: Table, tenant: string, id: string): Promise<Job | undefined> =>
  ID_PATTERN.test(id) ? table.get<Job>(jobKey(tenant, id)) : undefined;

export const listJobs = (table: Table, tenant: string, range: Range): Promise<Page<Job>> =>
  table.page<Job>(tenantPartition(tenant, 'jobs'), { ...range, backwards: true });

export type StepState = Pick<Step, 'pk' | 'sk' | 'size' | 'result'>;

export const stepStates = (table: Table, job: Job, range?: Range): AsyncGenerator<StepState> =>
  table.items<StepState>(stepsPartition(job.tenant, job.id), { ...range, attributes: ['size', 'result'] });

/** Summed from the steps whenever it is asked for, so that no count is ever incremented. */
export async function sumSteps(table: Table, job: Job): Promise<Progress & { isFinished: boolean }> {
  let [waiting, completed, failed, isFinished] = [0, 0, 0, true];
  let error: string | undefined, output: unknown;
  for await (const { size, result } of stepStates(table, job)) {
    if (!result) [waiting, isFinished] = [waiting + size, false];
    completed += result?.completed ?? 0;
    failed += result?.failed ?? 0;
    error ??= result?.error;
    output = result?.output ?? output;
  }
  const total = Math.max(completed + failed + waiting, isFinished ? 0 : job.expected);
  return { total, completed, failed, error, output, isFinished };
}

export async function readFailures(table: Table, job: Job, most: number): Promise<Failure[]> {
  const failures: Failure[] = [];
  for await (const { result } of stepStates(table, job)) if (failures.push(...(result?.failures ?? [])) >= most) break;
  return failures;
}

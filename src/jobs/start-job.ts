import type { Amounts } from '../access/usage.ts';
import { refOf, type CollectionRef } from '../graph/collections.ts';
import { newId } from '../graph/ids.ts';
import { expiryInDays } from '../graph/table.ts';
import { JOB_DAYS, jobKey, type Job, type JobKind } from './job.ts';
import type { Services } from './services.ts';
import { stepOf, type PlannedStep } from './step.ts';

/** Well after the API's timeout: by then the request has either queued its job or died. */
const CHECK_AFTER_SECONDS = 120;

export interface JobPlan {
  readonly tenant: string;
  readonly kind: JobKind;
  readonly collection?: CollectionRef;
  /** At least one. */
  readonly steps: readonly PlannedStep[];
  /** How many documents it will cover, where the first steps do not say. */
  readonly expected?: number;
  /** Charged against the quota, with the job itself, before anything is written. */
  readonly usage?: Partial<Amounts>;
  /** A patient's right to erasure does not wait for tomorrow's quota: such a job is counted, but never refused. */
  readonly erasesData?: boolean;
  /** The writes that the steps follow up. */
  readonly write?: () => Promise<void>;
}

/**
 * Every job starts here. There are no transactions, so a delayed message goes out before the writes: if this process
 * dies between them and the queueing, that message queues the steps.
 */
export async function startJob({ table, queue, meter }: Services, plan: JobPlan): Promise<Job> {
  const { tenant, kind } = plan;
  await (plan.erasesData ? meter.record : meter.charge)(tenant, { ...plan.usage, jobs: 1 });
  const id = newId();
  const job: Job = {
    ...jobKey(tenant, id),
    id,
    tenant,
    kind,
    collection: plan.collection && refOf(plan.collection),
    expected: plan.expected ?? plan.steps.reduce((sum, { size }) => sum + size, 0),
    createdAt: new Date().toISOString(),
    expiresAt: expiryInDays(JOB_DAYS),
  };
  const steps = plan.steps.map((planned, index) => stepOf(job, undefined, index, planned));

  await Promise.all([queue.send([{ tenant, jobId: id }], CHECK_AFTER_SECONDS), table.putMany(steps)]);
  await table.put(job);
  await plan.write?.();
  await queue.send(steps.map(({ sk }) => ({ tenant, jobId: id, step: sk })));
  await table.set(job, { isQueued: true });
  return job;
}

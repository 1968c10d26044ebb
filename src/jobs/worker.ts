import { AnamnesisError } from '../domain/errors.ts';
import { describeError } from '../domain/log.ts';
import { stepsPartition } from '../graph/partitions.ts';
import { NO_ITEM } from '../graph/table.ts';
import { findJob, stepStates, sumSteps, type Job } from './job.ts';
import type { Message } from './queue.ts';
import type { Services } from './services.ts';
import { isLasting } from './step-errors.ts';
import { stepTypeNamed } from './step-types.ts';
import { stepOf, type PlannedStep, type Step, type StepContext, type StepResult } from './step.ts';

const UNKNOWN_REASON = 'The worker kept failing or running out of time or memory.';

function contextOf(services: Services, job: Job, parent: Step): StepContext {
  const { table, queue } = services;
  async function spawn<Input>(index: number, planned: PlannedStep<Input>, prepare?: () => Promise<void>) {
    const wanted = stepOf(job, parent.sk, index, planned);
    let step = await table.get<Step>(wanted);
    if (!step) {
      await prepare?.();
      step = (await table.putIf(wanted, NO_ITEM)) ? wanted : (await table.get<Step>(wanted))!;
    }
    if (!step.result) await queue.send([{ tenant: job.tenant, jobId: job.id, step: step.sk }]);
    return step.input as Input;
  }
  return { services, job, spawn };
}

async function resultOf(step: Step, context: StepContext): Promise<StepResult> {
  const type = stepTypeNamed(step.type);
  const endWith = (error: string) => ({ error, failed: step.size });
  if (step.isGivenUp) {
    const reason = step.reason ?? UNKNOWN_REASON;
    return type.giveUp?.(step.input, context, reason) ?? endWith(reason);
  }
  try {
    return await type.run(step.input, context);
  } catch (error) {
    if (isLasting(error)) return endWith(error.message);
    if (error instanceof AnamnesisError) await context.services.table.set(step, { reason: error.message });
    throw error;
  }
}

async function finishJobIfDone({ table, announce }: Services, job: Job): Promise<void> {
  if (!job.finishedAt) {
    // The last steps are the likeliest to be waiting, so this mostly costs one small read.
    for await (const { result } of stepStates(table, job, { backwards: true, limit: 25 })) if (!result) return;
    const { isFinished, ...summary } = await sumSteps(table, job);
    if (!isFinished) return;
    await table.set(job, { summary, finishedAt: new Date().toISOString() }, { finishedAt: undefined });
  }
  if (job.isAnnounced) return;
  await announce({ tenant: job.tenant, jobId: job.id, kind: job.kind });
  await table.set(job, { isAnnounced: true });
}

async function queueForgottenSteps({ table, queue }: Services, job: Job): Promise<void> {
  if (job.isQueued) return;
  for await (const { sk, result } of stepStates(table, job))
    if (!result) await queue.send([{ tenant: job.tenant, jobId: job.id, step: sk }]);
}

async function handle(services: Services, message: Message, isDeadLetter: boolean): Promise<void> {
  const { table } = services;
  const job = await findJob(table, message.tenant, message.jobId);
  if (!job) return;
  if (!message.step) return queueForgottenSteps(services, job);

  const key = { pk: stepsPartition(job.tenant, job.id), sk: message.step };
  if (isDeadLetter) await table.set(key, { isGivenUp: true }, { result: undefined });
  let step = await table.get<Step>(key);
  if (!step) return;
  const context = contextOf(services, job, step);
  if (!step.result) {
    if (!job.startedAt) await table.set(job, { startedAt: new Date().toISOString() });
    const result = await resultOf(step, context);
    // The first result stands. Once a step is given up, its work may have gone to others, so a late run has no say.
    const isFirst = await table.set(
      step,
      { result },
      { result: undefined, ...(!step.isGivenUp && { isGivenUp: undefined }) },
    );
    step = isFirst ? { ...step, result } : await table.get<Step>(key);
  }
  if (!step?.result) return;
  await stepTypeNamed(step.type).cleanUp?.(step.input, context, step.result);
  await finishJobIfDone(services, job);
}

/** Answers whether the message is done with. If not, the fault is logged and the message must come again. */
export function handleMessage(services: Services, message: Message, { isDeadLetter = false } = {}): Promise<boolean> {
  if (isDeadLetter) services.log.error('Giving up a step', { ...message });
  return handle(services, message, isDeadLetter).then(
    () => true,
    (error: unknown) => {
      services.log.warn('A step failed and will be tried again', { ...message, error: describeError(error) });
      return false;
    },
  );
}

import { digestOf } from '../graph/ids.ts';
import { stepsPartition } from '../graph/partitions.ts';
import type { Key } from '../graph/table.ts';
import type { Job } from './job.ts';
import type { Services } from './services.ts';

export interface Failure {
  readonly documentId?: string | undefined;
  readonly place?: string | undefined;
  readonly reason: string;
}

/** Kept in the step's item, so it must be small, and hold none of anyone's words. */
export interface StepResult {
  readonly completed?: number;
  readonly failed?: number;
  readonly failures?: readonly Failure[];
  readonly error?: string | undefined;
  /** What the job made, such as a blob's key. */
  readonly output?: unknown;
}

export interface PlannedStep<Input = unknown> {
  readonly type: string;
  /** Plain data: ids, never text. */
  readonly input: Input;
  /** How many documents it covers. */
  readonly size: number;
}

export interface Step extends PlannedStep, Key {
  readonly expiresAt: number;
  /** Why its latest try failed. */
  readonly reason?: string;
  readonly isGivenUp?: boolean;
  readonly result?: StepResult;
}

export interface StepContext {
  readonly services: Services;
  readonly job: Job;
  /**
   * Adds a step to the job, unless an earlier run of this step added one at the same index. Gives the input of the
   * one that counts. `prepare` runs first, and only if there is none yet.
   */
  spawn<Input>(index: number, step: PlannedStep<Input>, prepare?: () => Promise<void>): Promise<Input>;
}

/** One kind of work that fits one Lambda invocation. Every method may run many times, and at the same time. */
export interface StepType<Input> {
  /** Stored in steps: never rename one. */
  readonly name: string;
  /** An AnamnesisError that no retry can mend ends the step as the job's error. Any other error is retried. */
  run(input: Input, context: StepContext): Promise<StepResult>;
  /** Runs when the message has gone to the dead-letter queue. By default the step ends as the job's error. */
  giveUp?(input: Input, context: StepContext, reason: string): Promise<StepResult>;
  /** Runs once the result is stored: the place to delete what a second run would have needed. */
  cleanUp?(input: Input, context: StepContext, result: StepResult): Promise<void>;
}

export const planStep = <Input>(type: StepType<Input>, input: Input, size = 0): PlannedStep<Input> => ({
  type: type.name,
  input,
  size,
});

const DIGITS = 6;

/** A step's name sorts after its parent's, so whoever reads the parent as finished goes on to read its children. */
export function stepOf(job: Job, parent: string | undefined, index: number, planned: PlannedStep): Step {
  const depth = parent ? Number(parent.slice(0, DIGITS)) + 1 : 0;
  const sk = [depth, index].map((part) => String(part).padStart(DIGITS, '0')).join('-') + `-${digestOf(parent)}`;
  return { pk: stepsPartition(job.tenant, job.id), sk, ...planned, expiresAt: job.expiresAt };
}

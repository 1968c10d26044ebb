import { setTimeout } from 'node:timers/promises';
import { AnamnesisError } from '../domain/errors.ts';

const MAX_ATTEMPTS = 16;

export const storeIsBusy = (cause?: unknown): AnamnesisError =>
  new AnamnesisError('RETRY_LATER', 'The store is busy. Send the same request again in a moment.', { cause });

/** Waits before another try, longer and more scattered each time, and gives up within about five seconds. */
export async function backOff(attempt: number): Promise<void> {
  if (attempt >= MAX_ATTEMPTS) throw storeIsBusy();
  await setTimeout(Math.random() * Math.min(1000, 5 * 2 ** attempt));
}

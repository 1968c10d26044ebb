import { AnamnesisError } from '../domain/errors.ts';

/** Whether trying again would only give the same error. */
export const isLasting = (error: unknown): error is AnamnesisError =>
  error instanceof AnamnesisError && error.code !== 'RETRY_LATER' && error.code !== 'MODEL_UNAVAILABLE';

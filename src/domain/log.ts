import { AnamnesisError } from './errors.ts';

export interface Log {
  warn(message: string, fields: Record<string, unknown>): void;
  error(message: string, fields: Record<string, unknown>): void;
}

/** An error as a log may show it. Another library's message could quote patient text, so only our own are kept. */
export function describeError(error: unknown): Record<string, unknown> {
  if (error instanceof AnamnesisError) return { code: error.code, reason: error.message };
  if (!(error instanceof Error)) return { name: typeof error };
  const { name, code, message, stack = '' } = error as NodeJS.ErrnoException;
  const afterMessage = stack.includes(message) ? stack.slice(stack.indexOf(message) + message.length) : '';
  return { name, code, frames: afterMessage.match(/(?<=^ +at ).+$/gm)?.slice(0, 8) };
}

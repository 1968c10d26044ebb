import { createHash, randomBytes } from 'node:crypto';

const TIME_DIGITS = 9;

export const ID_PATTERN = /^[0-9a-z]{25}$/;

/** Unguessable, safe in keys and paths, and sorted by the time of its making. */
export const newId = (): string => Date.now().toString(36).padStart(TIME_DIGITS, '0') + randomBytes(8).toString('hex');

export const timeOfId = (id: string): number => parseInt(id.slice(0, TIME_DIGITS), 36);

/** 132 bits of the hash of some JSON values. */
export const digestOf = (...values: readonly unknown[]): string =>
  createHash('sha256').update(JSON.stringify(values)).digest('base64url').slice(0, 22);

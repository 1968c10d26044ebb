import { AnamnesisError } from '../domain/errors.ts';

/** A row that cannot be read. It names the cause and never quotes the row, which may hold patient text. */
export interface BadRow {
  /** "row 7", "line 7" or "item 7"; empty where the whole file is one document. */
  readonly place: string;
  readonly problem: string;
}

/** One record of a file: a table's row under its header, or a JSON object. */
export interface Row {
  readonly place: string;
  readonly fields: Readonly<Record<string, unknown>>;
}

export const badInput = (message: string): AnamnesisError => new AnamnesisError('BAD_USER_INPUT', message);

export const overLimit = (what: string, limit: number, unit: string): AnamnesisError =>
  new AnamnesisError('LIMIT_EXCEEDED', `${what} is over the limit of ${limit.toLocaleString('en-US')} ${unit}.`);

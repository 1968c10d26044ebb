import { AnamnesisError } from '../domain/errors.ts';

/** Every item and every snapshot segment carries this. Raise it with any change that older code would misread. */
export const STORED_FORMAT = 1;

export function checkStoredFormat(format: unknown): void {
  if (Number(format) > STORED_FORMAT)
    throw new AnamnesisError('CONFLICT', 'This data was written by a later version of Anamnesis. Upgrade to read it.');
}

import { AnamnesisError } from '../domain/errors.ts';

/** Whether a caller's words can be a key: UTF-8 cannot carry half a surrogate pair, so two such keys would collide. */
export const isName = (name: string, maxLength: number): boolean =>
  name.length > 0 && name.length <= maxLength && !/[\p{Cc}\p{Cs}]/u.test(name);

export function checkName(what: string, name: string, maxLength: number): void {
  if (!isName(name, maxLength))
    throw new AnamnesisError(
      'BAD_USER_INPUT',
      `${what} must be 1 to ${maxLength} characters long, with no control characters.`,
    );
}

import { AnamnesisError } from './errors.ts';

export const MAX_TEXT_CHARACTERS = 200_000;

/** Counts code points, so that an emoji is one character, and stops at the limit. */
export function checkTextLength(text: string): void {
  if (text.length <= MAX_TEXT_CHARACTERS) return;
  let at = 0;
  for (let count = 0; count < MAX_TEXT_CHARACTERS && at < text.length; count++)
    at += text.codePointAt(at)! > 0xffff ? 2 : 1;
  if (at < text.length)
    throw new AnamnesisError(
      'LIMIT_EXCEEDED',
      `The text is over the limit of ${MAX_TEXT_CHARACTERS.toLocaleString('en-US')} characters. Split it into several documents.`,
    );
}

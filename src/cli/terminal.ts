import { progress } from './progress.ts';

// Control characters drive a terminal, and the bidirectional ones reorder what it shows.
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}]/gu;

/** Users' text as one line that a terminal shows and does not obey. */
export const printable = (text: string): string => text.replace(/\s+/g, ' ').replace(UNPRINTABLE, '\ufffd');

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Prints the cause on standard error and makes the process end with status 1. */
export function reportFailure(error: unknown): void {
  progress.clear();
  process.stderr.write(`error: ${printable(messageOf(error))}\n`);
  process.exitCode = 1;
}

/** JSON that means the same, with nothing left in it for a terminal to obey. */
export const printableJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Waits for a slow reader, so that output never piles up in memory. */
export const printLines = (lines: readonly string[]): Promise<void> =>
  new Promise((resolve, reject) =>
    process.stdout.write(lines.map((line) => `${line}\n`).join(''), (error) => (error ? reject(error) : resolve())),
  );

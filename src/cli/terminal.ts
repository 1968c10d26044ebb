// Control characters drive a terminal, and the bidirectional ones reorder what it shows.
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}]/gu;

/** Users' text as one line that a terminal shows and does not obey. */
export const printable = (text: string): string => text.replace(/\s+/g, ' ').replace(UNPRINTABLE, '\ufffd');

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Prints the cause on standard error and makes the process end with status 1. */
export function reportFailure(error: unknown): void {
  process.stderr.write(`error: ${printable(messageOf(error))}\n`);
  process.exitCode = 1;
}

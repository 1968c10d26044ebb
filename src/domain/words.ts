import type { Span } from './mention.ts';

export interface Word extends Span {
  readonly text: string;
}

export const LINE_BREAK = '\n';

// A run of letters with its apostrophes, a run of digits, line breaks, or any other one visible character.
const WORD = /\p{L}[\p{L}\p{M}\u00ad]*(?:['’‘`´][\p{L}\p{M}]+)*|\p{N}+|[\n\r\u2028\u2029]\s*|[^\s\p{Cc}\p{Cf}\p{M}]/gu;

/** The words of the untouched text. Any run of line breaks is one word, `LINE_BREAK`. */
export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  WORD.lastIndex = 0;
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    const first = text.charCodeAt(match.index);
    const isBreak = first === 10 || first === 13 || first === 0x2028 || first === 0x2029;
    words.push({ text: isBreak ? LINE_BREAK : match[0], start: match.index, end: WORD.lastIndex });
  }
  return words;
}

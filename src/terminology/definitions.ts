import { LINE_BREAK, type Word } from '../domain/words.ts';

export interface WordRange {
  readonly firstWord: number;
  readonly lastWord: number;
}

/** A short form that a text defines, as "long form (LF)" or "LF (long form)". */
export interface Definition {
  readonly shortForm: WordRange;
  readonly longForm: WordRange;
}

export const MOST_SHORT_FORM_WORDS = 7;
const LONGEST_SHORT_FORM = 12;
const MOST_LONG_FORM_WORDS = 24;
const LONGEST_LONG_FORM = 150;
const BOUNDARIES = new Set([LINE_BREAK, '(', ')', '[', ']', ';', ':', '.', '!', '?']);
const ENDS_OF_FORM = new Set([')', ']', ';']);

export const textOf = (text: string, words: readonly Word[], { firstWord, lastWord }: WordRange): string =>
  text.slice(words[firstWord]!.start, words[lastWord]!.end);

const isLetterOrDigit = (character = '') => /[\p{L}\p{N}]/u.test(character);

function isShortForm(form: string): boolean {
  if (form.length < 2 || form.length > LONGEST_SHORT_FORM || form.split(' ').length > 2) return false;
  return /^[\p{L}\p{N}][^=<>%]*$/u.test(form) && /\p{L}/u.test(form);
}

/** Schwartz and Hearst (2003): the form's characters must occur in order, and the first must start a word. */
function startOfLongForm(form: string, candidate: string): number {
  const characters = [...form.toLowerCase()].filter((character) => isLetterOrDigit(character));
  let at = candidate.length;
  for (let index = characters.length - 1; index >= 0 && at >= 0; index--) {
    do at--;
    while (
      at >= 0 &&
      (candidate[at]!.toLowerCase() !== characters[index] || (index === 0 && isLetterOrDigit(candidate[at - 1])))
    );
  }
  return at;
}

function longFormIn(text: string, words: readonly Word[], form: string, range: WordRange): WordRange | undefined {
  const end = words[range.lastWord]!.end;
  const from = Math.max(words[range.firstWord]!.start, end - LONGEST_LONG_FORM);
  const at = startOfLongForm(form, text.slice(from, end));
  if (at < 0) return undefined;
  let firstWord = range.lastWord;
  while (words[firstWord]!.start > from + at) firstWord--;
  const longForm = text.slice(from + at, end);
  const parts = longForm.split(/\s+/);
  const isFair =
    longForm.length > form.length + 1 &&
    parts.length <= Math.min(form.length + 5, form.length * 2) &&
    !parts.includes(form);
  return isFair ? { firstWord, lastWord: range.lastWord } : undefined;
}

function definitionAt(
  text: string,
  words: readonly Word[],
  open: number,
  isOrdinary: (word: number) => boolean,
): Definition | undefined {
  let close = open + 1;
  while (close < words.length && close - open <= MOST_LONG_FORM_WORDS && !ENDS_OF_FORM.has(words[close]!.text)) close++;
  if (!ENDS_OF_FORM.has(words[close]?.text ?? '') || close === open + 1 || BOUNDARIES.has(words[open - 1]!.text))
    return undefined;

  // "Anxiety (again)" and "Lexapro (Lex)" differ in that the first holds an ordinary word, written as one.
  const formOf = (range: WordRange) => {
    const form = textOf(text, words, range);
    const isWord = isOrdinary(range.firstWord) && isShortForm(form) && !/.\p{Lu}|\d/u.test(form) && form.length > 2;
    return isShortForm(form) && !isWord && range.lastWord - range.firstWord < MOST_SHORT_FORM_WORDS ? form : undefined;
  };
  const comma = words
    .slice(open + 2, close)
    .findIndex((word, index) => word.text === ',' && word.end < words[open + 3 + index]!.start);
  const inside = { firstWord: open + 1, lastWord: comma < 0 ? close - 1 : open + 1 + comma };
  const form = formOf(inside);
  if (form) {
    let firstWord = open - 1;
    while (firstWord > 0 && open - firstWord < MOST_LONG_FORM_WORDS && !BOUNDARIES.has(words[firstWord - 1]!.text))
      firstWord--;
    const longForm = longFormIn(text, words, form, { firstWord, lastWord: open - 1 });
    if (longForm) return { shortForm: inside, longForm };
  }

  const before = { firstWord: open - 1, lastWord: open - 1 };
  const leading = formOf(before);
  const longForm = leading && /^.+\p{Lu}/u.test(leading) ? longFormIn(text, words, leading, inside) : undefined;
  return longForm?.firstWord === inside.firstWord ? { shortForm: before, longForm } : undefined;
}

export function findDefinitions(
  text: string,
  words: readonly Word[],
  isOrdinary: (word: number) => boolean,
): Definition[] {
  const definitions: Definition[] = [];
  for (let index = 1; index < words.length; index++) {
    const isOpening = words[index]!.text === '(' || words[index]!.text === '[';
    const definition = isOpening ? definitionAt(text, words, index, isOrdinary) : undefined;
    if (definition) definitions.push(definition);
  }
  return definitions;
}

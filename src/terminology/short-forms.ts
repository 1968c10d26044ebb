import { type Definition, MOST_SHORT_FORM_WORDS, textOf, type WordRange } from './definitions.ts';
import type { Passage } from './matcher.ts';
import type { MentionType } from '../domain/concept.ts';
import { canName, type ShortFormRecord } from './records.ts';
import { groupBy } from './lists.ts';
import { UNIT_SYMBOLS } from './units.ts';

const CUE_REACH = 25;

/** In "I FEEL SAD" the capitals mark no acronym. */
function isShouted({ lexemes }: Passage, index: number): boolean {
  return [lexemes[index - 1], lexemes[index + 1]].some((near) => near?.isOrdinary && near.hasCapitalInside);
}

const hasCueNear = ({ lexemes }: Passage, index: number, cues: readonly string[]) =>
  lexemes.slice(Math.max(0, index - CUE_REACH), index + CUE_REACH).some(({ token }) => cues.includes(token));

/** Whether a word is a unit after its number, as in "450 ms". */
export const isMeasuredUnit = ({ lexemes }: Passage, index: number): boolean =>
  UNIT_SYMBOLS.has(lexemes[index]!.folded) && /^\d/.test(lexemes[index - 1]?.folded ?? '');

/** Finds what a well-known short form means where it stands. */
export function createKnownForms(records: readonly ShortFormRecord[]) {
  const hasPlural = ({ form, sense }: ShortFormRecord) => sense && form.length > 2;
  const meanings = groupBy(records, (record) =>
    [record.form, ...(hasPlural(record) ? [`${record.form}s`] : [])].map((form) => form.toLowerCase()),
  );

  function meaningAt(passage: Passage, index: number): ShortFormRecord | undefined {
    const { folded, isOrdinary, hasCapitalInside } = passage.lexemes[index]!;
    const candidates = meanings.get(folded);
    if (!candidates || isMeasuredUnit(passage, index)) return undefined;
    const isWrittenAsAcronym = hasCapitalInside && !(isOrdinary && isShouted(passage, index));
    return candidates.find(({ cues, sense }) => {
      const mayBeWord = isOrdinary || folded.length < 3;
      if (sense && mayBeWord && !isWrittenAsAcronym) return false;
      return cues.length === 0 || hasCueNear(passage, index, cues);
    });
  }

  /** Once a word is known to be a mention, its type settles what its case and neighbours could not. */
  function senseOfMention(passage: Passage, index: number, type: MentionType): ShortFormRecord['sense'] {
    const { folded, isOrdinary, hasCapitalInside } = passage.lexemes[index]!;
    const fitting = (meanings.get(folded) ?? []).filter(({ sense }) => sense && canName(type, sense.type));
    if (isOrdinary && (!hasCapitalInside || isShouted(passage, index))) return undefined;
    const cued = fitting.find(({ cues }) => cues.length === 0 || hasCueNear(passage, index, cues));
    return (cued ?? (fitting.length === 1 ? fitting[0] : undefined))?.sense;
  }

  return { meaningAt, senseOfMention, meaningsOf: (form: string) => meanings.get(form.toLowerCase()) ?? [] };
}

export type KnownForms = ReturnType<typeof createKnownForms>;

/** Finds the uses of the short forms that a text defines. The first definition holds for all of it. */
export function createDefinedForms({ text, words, lexemes }: Passage, definitions: readonly Definition[]) {
  const longForms = new Map<string, WordRange>();
  const firstTokens = new Set(definitions.map(({ shortForm }) => lexemes[shortForm.firstWord]!.folded));
  for (const { shortForm, longForm } of definitions.toReversed()) {
    const form = textOf(text, words, shortForm);
    const mayBeLowered = !lexemes[shortForm.firstWord]!.isOrdinary && form.length > 2;
    for (const written of [form, `${form}s`, ...(mayBeLowered ? [form.toLowerCase()] : [])])
      longForms.set(written, longForm);
    if (/\p{Lu}{2}s$/u.test(form)) longForms.set(form.slice(0, -1), longForm);
  }

  return (firstWord: number): Definition | undefined => {
    if (longForms.size === 0) return undefined;
    const isStart = firstTokens.has(lexemes[firstWord]!.folded);
    const furthest = Math.min(words.length, firstWord + (isStart ? MOST_SHORT_FORM_WORDS : 1)) - 1;
    for (let lastWord = furthest; lastWord >= firstWord; lastWord--) {
      const shortForm = { firstWord, lastWord };
      const longForm = longForms.get(textOf(text, words, shortForm));
      if (longForm) return { shortForm, longForm };
    }
    return undefined;
  };
}

import type { Passage } from './matcher.ts';
import type { ShortFormRecord } from './records.ts';

const CUE_REACH = 25;

/** In "I FEEL SAD" the capitals mark no acronym. */
function isShouted({ words }: Passage, index: number): boolean {
  const isInCapitals = (at: number) => /^(?:\p{Lu}['’]?){2,}$/u.test(words[at]?.text.slice(0, 20) ?? '');
  return isInCapitals(index - 1) || isInCapitals(index + 1);
}

function hasCueNear({ lexemes }: Passage, index: number, cues: readonly string[]): boolean {
  const near = lexemes.slice(Math.max(0, index - CUE_REACH), index + CUE_REACH);
  return near.some(({ token }) => cues.includes(token));
}

/** Finds what a well-known short form means where it stands. */
export function createShortFormReader(records: readonly ShortFormRecord[]) {
  const meanings = new Map<string, ShortFormRecord[]>();
  for (const record of records) {
    const form = record.form.toLowerCase();
    for (const key of record.sense ? [form, `${form}s`] : [form]) meanings.set(key, [...(meanings.get(key) ?? []), record]);
  }

  return (passage: Passage, index: number): ShortFormRecord | undefined => {
    const { folded, isOrdinary, hasCapitalInside } = passage.lexemes[index]!;
    return meanings.get(folded)?.find(({ form, cues, sense }) => {
      const mayBeWord = isOrdinary || (folded.length < 3 && cues.length === 0);
      if (sense && mayBeWord && (!hasCapitalInside || (isOrdinary && isShouted(passage, index)))) return false;
      if (folded.length > form.length && (form.length < 3 || passage.words[index]!.text.endsWith('S')) && form.length < 4) return false;
      return cues.length === 0 || hasCueNear(passage, index, cues);
    });
  };
}

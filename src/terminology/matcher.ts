import type { Word } from '../domain/words.ts';
import type { Catalogue } from './catalogue.ts';
import { isDrugSuffix } from './drug-forms.ts';
import { mayHold } from './file/hash-set.ts';
import { hashText } from './file/string-table.ts';
import { senseConcept, senseType, senseUse, type Tables } from './file/tables.ts';
import type { Lexeme } from './lexicon.ts';
import type { DictionaryMatch } from './terminology.ts';

/** The most tokens that a match spans, which keeps the scan linear. */
export const LONGEST_MATCH = 8;

/** A text's words, each with what the lexicon knows of it. */
export interface Passage {
  readonly text: string;
  readonly words: readonly Word[];
  readonly lexemes: readonly Lexeme[];
}

const JOINERS = new Set(['-', '‐', '‑', '–', '/', "'", '’', '.']);

/** The mark in "self-harm" or "St. John's" joins two words. One with a space before it, or a full stop, parts them. */
function joins(words: readonly Word[], index: number): boolean {
  const [before, mark, after] = [words[index - 1]!, words[index]!, words[index + 1]];
  if (!after || !JOINERS.has(mark.text) || before.end !== mark.start) return false;
  return mark.text === '.' ? before.text.toLowerCase() === 'st' : mark.end === after.start;
}

/** The longest term that starts at a word. */
export function termAt(
  tables: Tables,
  catalogue: Catalogue,
  { words, lexemes }: Passage,
  firstWord: number,
): DictionaryMatch | undefined {
  let { token: key, hash, isMisspelled } = lexemes[firstWord]!;
  let match: DictionaryMatch | undefined;
  for (
    let lastWord = firstWord, length = 1;
    key && length <= LONGEST_MATCH && mayHold(tables.phraseStarts, hash);
    length++
  ) {
    const row = tables.keys.indexOf(key, hash);
    const sense = row < 0 ? 0 : tables.senses.first(row);
    const use = senseUse(sense);
    if (use !== 'LINK_ONLY') {
      const kind = use === 'TERM' && isMisspelled ? 'MISSPELLED' : use;
      match = { firstWord, lastWord, type: senseType(sense), concept: catalogue.ref(senseConcept(sense)), kind };
    }
    lastWord++;
    if (lexemes[lastWord]?.token === '' && joins(words, lastWord)) lastWord++;
    const next = lexemes[lastWord];
    if (!next?.token) break;
    key += ` ${next.token}`;
    hash = hashText(next.token, hashText(' ', hash));
    isMisspelled ||= next.isMisspelled;
  }
  const suffix = match?.type === 'TREATMENT' ? lexemes[match.lastWord + 1] : undefined;
  return match && suffix && isDrugSuffix(suffix.token) ? { ...match, lastWord: match.lastWord + 1 } : match;
}

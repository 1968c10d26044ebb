import { hashText } from './file/string-table.ts';
import type { Tables } from './file/tables.ts';
import { remember } from './remember.ts';
import { correctSpelling } from './speller.ts';
import { foldWord, tokenOf } from './term-key.ts';

/** What is known of a word wherever it stands. */
export interface Lexeme {
  /** The word as keys hold it, its spelling corrected. Empty for punctuation. */
  readonly token: string;
  readonly hash: number;
  readonly folded: string;
  readonly isMisspelled: boolean;
  readonly isOrdinary: boolean;
  readonly hasCapitalInside: boolean;
}

export type Lexicon = (word: string) => Lexeme;

const WORDS_KEPT = 30_000;

/** The table leaves out a word that is another with an "s". */
export const isOrdinaryWord = ({ ordinaryWords }: Tables, word: string): boolean =>
  ordinaryWords.indexOf(word) >= 0 ||
  (word.length > 4 && word.endsWith('s') && ordinaryWords.indexOf(word.slice(0, -1)) >= 0);

export function createLexicon(tables: Tables): Lexicon {
  const { ordinaryWords, tokens, variants } = tables;
  return remember(WORDS_KEPT, (word) => {
    const folded = foldWord(word);
    const written = tokenOf(word, variants);
    const isOrdinary = isOrdinaryWord(tables, folded);
    const isKnown = isOrdinary || tokens.indexOf(written) >= 0 || isOrdinaryWord(tables, written);
    const corrected = isKnown || ordinaryWords.size === 0 ? undefined : correctSpelling(tables, written);
    const token = corrected ?? written;
    const hasCapitalInside = /^.+\p{Lu}/u.test(word.slice(0, 3)) || /\p{Lu}$/u.test(word.slice(1).slice(-1));
    return {
      token,
      hash: hashText(token),
      folded,
      isMisspelled: corrected !== undefined,
      isOrdinary,
      hasCapitalInside,
    };
  });
}

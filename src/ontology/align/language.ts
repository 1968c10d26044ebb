import { isOrdinaryWord } from '../../terminology/lexicon.ts';
import type { TerminologyParts } from '../../terminology/load.ts';
import type { Language } from './words.ts';

/** English and medicine, as far as the shipped terminology knows their words. */
export const languageOf = ({ tables }: TerminologyParts): Language => ({
  variants: tables.variants,
  isWord: (word) => isOrdinaryWord(tables, word) || tables.tokens.indexOf(word) >= 0,
});

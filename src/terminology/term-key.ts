import { splitWords } from '../domain/words.ts';

/** Words that stand for others when terms are compared: "diarrhoea" for "diarrhea", "my" for "the". */
export type Variants = ReadonlyMap<string, string>;

const PLAIN = /^[a-z0-9]+$/;

/** Lower case, with no accents or apostrophes. Punctuation folds to nothing. */
export function foldWord(word: string): string {
  const lower = word.toLowerCase();
  return PLAIN.test(lower)
    ? lower
    : word
        .normalize('NFKD')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, '');
}

function singular(word: string): string {
  if (word.length < 4 || !word.endsWith('s') || /(?:ss|us|is)$/.test(word.slice(-2))) return word;
  if (word.length > 4 && word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:sh|ss|x|tch)es$/.test(word.slice(-5)) ? -2 : -1);
}

/** A word as it stands in a key. */
export function tokenOf(word: string, variants: Variants): string {
  const folded = foldWord(word);
  const stem = variants.get(folded) ?? singular(folded);
  return variants.get(stem) ?? stem;
}

export const tokensOf = (text: string, variants: Variants): string[] =>
  splitWords(text)
    .map((word) => tokenOf(word.text, variants))
    .filter(Boolean);

/** "AIDS", "CoQ" and "SSRIs", but not "Zoloft". */
export const looksLikeAcronym = (text: string): boolean => /^[a-z]?[A-Z][A-Za-z0-9-]{0,4}[A-Z0-9]s?$/.test(text);

/** The form under which a term is filed: "Pains in my chest" and "pain in the chest" share one. */
export const keyOf = (text: string, variants: Variants): string => tokensOf(text, variants).join(' ');

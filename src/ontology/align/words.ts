import { foldWord, tokenOf, type Variants } from '../../terminology/term-key.ts';

const STOP_WORDS = new Set(['of', 'the', 'and', 'in', 'to', 's', 'nos']);
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');
const NUMERALS = 'i ii iii iv v vi vii viii ix x xi xii'.split(' ');
const NUMBERS = new Map([ORDINALS, NUMERALS].flatMap((list) => list.map((word, at) => [word, `${at + 1}`] as const)));

/** A name with one of these means something else than the name without it. */
const CONTRASTS = new Set(
  `no not non without anti left right upper lower anterior posterior superior inferior medial lateral internal external
   inner outer acute chronic primary secondary benign malignant congenital acquired mild moderate severe major minor
   high low increased decreased male female juvenile recurrent`.split(/\s+/),
);

const SHORTEST_MISSPELLED = 4;
const LONGEST_MISSPELLED = 30;

/** "Thalamus" and "thalamic" share one. */
function stemOf(word: string): string {
  const stem = word.replace(/(?:[ei]al|ary|ous|al|ar|ic|us|um|is|ae|[aeiy])$/, '');
  return stem.length >= 4 ? stem : word;
}

const withOneLess = (word: string) => Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1));

/** One letter added, dropped or replaced, or two neighbours swapped. */
function isOneSlipFrom(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
  return (
    isSwap || [a.slice(at + 1), a.slice(at)].some((rest) => rest === b.slice(at + 1)) || a.slice(at + 1) === b.slice(at)
  );
}

export interface Language {
  readonly variants: Variants;
  /** A known word is never taken for a misspelling: "abduction" is not "adduction". */
  isWord(word: string): boolean;
}

/** Numbers the words of both sides' names, and knows of each how rare it is and which others it may stand for. */
export class Words {
  readonly texts: string[] = [];
  /** In how many entities' names each word is. */
  readonly counts: number[] = [];
  /** Equal for a word's inflections and misspellings. Filled by `settle`, like the next two. */
  readonly roots: number[] = [];
  readonly weights: number[] = [];
  readonly isContrast: boolean[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #written = new Map<string, number>();
  readonly #language: Language;

  constructor(language: Language) {
    this.#language = language;
  }

  #numberOf(text: string): number {
    if (!this.#numbers.has(text)) this.#numbers.set(text, this.texts.push(text) - 1);
    return this.#numbers.get(text)!;
  }

  /** A name's words, in no order. Signs stay, since "CD4+" is not "CD4-". */
  read(name: string): number[] {
    const words: number[] = [];
    for (const written of name.match(/\d+(?:st|nd|rd|th)\b|[\p{L}\p{M}]+|\d+|[+<>]/gu) ?? []) {
      let word = this.#written.get(written);
      if (word === undefined) {
        const token = /^\d/.test(written) ? written.replace(/\D/g, '') : tokenOf(written, this.#language.variants);
        const isStop = STOP_WORDS.has(foldWord(written));
        this.#written.set(written, (word = isStop ? -1 : this.#numberOf(NUMBERS.get(token) ?? (token || written))));
      }
      if (word >= 0 && !words.includes(word)) words.push(word);
    }
    return words.slice();
  }

  count(words: Iterable<number>): void {
    for (const word of words) this.counts[word] = (this.counts[word] ?? 0) + 1;
  }

  /** For a word that is no known one: the commoner word one slip away. Found through shared deletions, not by pairs. */
  #corrections(): number[] {
    const { texts, counts } = this;
    const mayBeMisspelled = (text: string) =>
      text.length >= SHORTEST_MISSPELLED && text.length <= LONGEST_MISSPELLED && /^\p{L}+$/u.test(text);
    const isKnown = texts.map((text) => this.#language.isWord(text));
    const suspects = new Map<string, number[]>();
    texts.forEach((text, word) => {
      if (isKnown[word] || counts[word]! > 2 || !mayBeMisspelled(text)) return;
      for (const key of [text, ...withOneLess(text)]) suspects.set(key, suspects.get(key)?.concat(word) ?? [word]);
    });
    const meant = texts.map((_, word) => word);
    const rank = (word: number) => counts[word]! + (isKnown[word] ? 2 : 0) - word / texts.length / 2;
    texts.forEach((text, word) => {
      if (!mayBeMisspelled(text)) return;
      for (const key of [text, ...withOneLess(text)])
        for (const suspect of suspects.get(key) ?? [])
          if (rank(word) > rank(meant[suspect]!) && isOneSlipFrom(texts[suspect]!, text)) meant[suspect] = word;
    });
    return meant;
  }

  settle(entityCount: number): void {
    const stems = new Map<string, number>();
    const rootCounts: number[] = [];
    this.#corrections().forEach((meant, word) => {
      const stem = stemOf(this.texts[meant]!);
      if (!stems.has(stem)) stems.set(stem, stems.size);
      const root = (this.roots[word] = stems.get(stem)!);
      rootCounts[root] = (rootCounts[root] ?? 0) + (this.counts[word] ?? 0);
      this.isContrast[word] = CONTRASTS.has(this.texts[meant]!) || /^(\P{L}+|.)$/u.test(this.texts[meant]!);
    });
    this.roots.forEach(
      (root, word) => (this.weights[word] = Math.log(1 + (entityCount + 1) / (rootCounts[root]! + 1))),
    );
  }
}

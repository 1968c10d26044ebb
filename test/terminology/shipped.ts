import type { MentionType } from '../../src/domain/concept.ts';
import { splitWords } from '../../src/domain/words.ts';
import { textOf } from '../../src/terminology/definitions.ts';
import { loadTerminology } from '../../src/terminology/load.ts';
import type { Terminology } from '../../src/terminology/terminology.ts';

export const terminology = loadTerminology();

/** Each match as "words = concept (TYPE, KIND)". */
export function matchesIn(text: string, source: Terminology = terminology): string[] {
  const words = splitWords(text);
  const { matches } = source.read(text, words);
  return matches.map((match) => `${textOf(text, words, match)} = ${match.concept.name} (${match.type}, ${match.kind})`);
}

/** Links the words in braces, or else the whole text. */
export function link(marked: string, type: MentionType, source: Terminology = terminology) {
  const text = marked.replace(/[{}]/g, '');
  const [start, end] = marked.includes('{') ? [marked.indexOf('{'), marked.indexOf('}') - 1] : [0, text.length];
  const words = splitWords(text);
  const firstWord = words.findIndex((word) => word.start >= start);
  return source.read(text, words).link(
    firstWord,
    words.findLastIndex((word) => word.end <= end),
    type,
  );
}

export const conceptNamed = (name: string) => terminology.search(name, 1)[0]!;

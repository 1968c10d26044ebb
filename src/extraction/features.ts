import { MENTION_TYPES } from '../domain/concept.ts';
import { LINE_BREAK, type Word } from '../domain/words.ts';
import type { DictionaryMatch } from '../terminology/terminology.ts';
import type { LabelledRange } from './tags.ts';
import type { Tokenizer, WordTokens } from './tokenizer.ts';
import { planWindows, toText, toWindow, type Window, windowLength } from './windows.ts';

const MATCH_KINDS: readonly DictionaryMatch['kind'][] = ['TERM', 'COMMON', 'MISSPELLED', 'SHORT_FORM'];
const PLACES = 4; // a word is alone in its match, or its first, a middle or its last
export const DICTIONARY_FEATURE_COUNT = 1 + MENTION_TYPES.length * MATCH_KINDS.length * PLACES;

/** What the models are told of each word of a text. */
export interface TextFeatures {
  readonly tokens: readonly WordTokens[];
  readonly dictionary: Int32Array;
  readonly sentences: Int32Array;
  readonly windows: readonly Window[];
}

function dictionaryFeatures(wordCount: number, matches: readonly DictionaryMatch[]): Int32Array {
  const features = new Int32Array(wordCount);
  for (const { firstWord, lastWord, type, kind } of matches) {
    const alone = 1 + (MENTION_TYPES.indexOf(type) * MATCH_KINDS.length + MATCH_KINDS.indexOf(kind)) * PLACES;
    features.fill(alone + 2, firstWord, lastWord);
    features[lastWord] = alone + 3;
    features[firstWord] = firstWord === lastWord ? alone : alone + 1;
  }
  return features;
}

const isStop = (word: Word): boolean => word.text === '.' || word.text === '!' || word.text === '?';

/** Only a hint of distance for the models, so a rough rule serves. */
function sentenceNumbers(words: readonly Word[]): Int32Array {
  const numbers = new Int32Array(words.length);
  for (let at = 1; at < words.length; at++) {
    const [before, word] = [words[at - 1]!, words[at]!];
    const isDecimal = before.end === word.start && /^\d/.test(word.text);
    const begins =
      before.text === LINE_BREAK || (isStop(before) && !isStop(word) && word.text !== LINE_BREAK && !isDecimal);
    numbers[at] = numbers[at - 1]! + Number(begins);
  }
  return numbers;
}

export function textFeatures(
  words: readonly Word[],
  matches: readonly DictionaryMatch[],
  tokenizer: Tokenizer,
): TextFeatures {
  const tokens = words.map(({ text }) => tokenizer.encode(text));
  return {
    tokens,
    dictionary: dictionaryFeatures(words.length, matches),
    sentences: sentenceNumbers(words),
    windows: planWindows(
      words,
      (word) => tokens[word]!.ids.length,
      matches.filter(({ type }) => type === 'TREATMENT'),
    ),
  };
}

const ofWindow = (window: Window, values: Int32Array): number[] =>
  Array.from({ length: windowLength(window) }, (_, word) => values[toText(window, word)]!);

export function taggerInputs(text: TextFeatures, window: Window, { startId, endId }: Tokenizer) {
  const [tokens, shapes] = [[startId], [0]];
  const [firstTokens, lastTokens]: [number[], number[]] = [[], []];
  for (let word = 0; word < windowLength(window); word++) {
    const { ids, shape } = text.tokens[toText(window, word)]!;
    firstTokens.push(tokens.length);
    for (const id of ids) {
      tokens.push(id);
      shapes.push(shape);
    }
    lastTokens.push(tokens.length - 1);
  }
  tokens.push(endId);
  shapes.push(0);
  return { tokens, shapes, firstTokens, lastTokens, dictionary: ofWindow(window, text.dictionary) };
}

export interface LinkedRange extends LabelledRange {
  /** Absent on a qualifier. */
  readonly conceptId?: string;
}

/** `ranges` count words in the text, and lie in the window. */
export function relaterInputs(text: TextFeatures, window: Window, ranges: readonly LinkedRange[]) {
  const sentences = ofWindow(window, text.sentences);
  return {
    sentences: sentences.map((sentence) => sentence - sentences[0]!),
    firstWords: ranges.map(({ firstWord }) => toWindow(window, firstWord)),
    lastWords: ranges.map(({ lastWord }) => toWindow(window, lastWord)),
    labels: ranges.map(({ label }) => label),
    concepts: ranges.map(({ conceptId }, at) =>
      conceptId ? ranges.findIndex((other) => other.conceptId === conceptId) : at,
    ),
  };
}

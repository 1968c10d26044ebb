import { hashText } from './file/string-table.ts';
import { remember } from './remember.ts';

/** Static vectors, a row for each of `words` and then `HASHED_ROWS` more. training/linking.py fits them. */
export interface LinkingVectors {
  readonly words: readonly string[];
  /** A multiple of four. */
  readonly dimensions: number;
  readonly values: Int8Array;
}

export interface Vocabulary {
  readonly size: number;
  indexOf(word: string): number;
}

/** Character n-grams and pairs of words share these rows. */
export const HASHED_ROWS = 12_000;
export const UNIT_LENGTH = 127;
const GRAM = 4;
const LONGEST_TOKEN = 30;
const TOKENS_KEPT = 5000;

// "Gained 20 lbs" means what "gained 35 lbs" means. The digit of "type 2" matters, so one digit stays.
const shapeOf = (token: string) => (/^\d{2,}$/.test(token) ? '#' : token.slice(0, LONGEST_TOKEN));
const hashedRow = (text: string, vocabulary: Vocabulary) => vocabulary.size + ((hashText(text) >>> 0) % HASHED_ROWS);

/** The rows that add up to a token's vector, each with its weight. */
export function tokenFeatures(token: string, vocabulary: Vocabulary): [row: number, weight: number][] {
  const marked = `<${shapeOf(token)}>`;
  const count = Math.max(1, marked.length - GRAM + 1);
  const grams = Array.from({ length: count }, (_, at): [number, number] => [
    hashedRow(marked.slice(at, at + GRAM), vocabulary),
    1 / count,
  ]);
  const word = vocabulary.indexOf(token);
  return word < 0 ? grams : [[word, 1], ...grams];
}

/** The rows of a phrase's neighbouring pairs, which tell "no sleep" from "sleep, no problem". */
export const pairRows = (tokens: readonly string[], vocabulary: Vocabulary): number[] =>
  tokens.slice(1).map((token, index) => hashedRow(`${shapeOf(tokens[index]!)} ${shapeOf(token)}`, vocabulary));

export function addScaled(sum: Float32Array, values: Float32Array | Int8Array, offset: number, weight: number): void {
  for (let index = 0; index < sum.length; index++) sum[index]! += values[offset + index]! * weight;
}

export function dot(vector: Float32Array, values: Float32Array, offset = 0): number {
  // Four running sums do not wait for each other.
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (let index = 0, at = offset; index < vector.length; index += 4, at += 4) {
    a += vector[index]! * values[at]!;
    b += vector[index + 1]! * values[at + 1]!;
    c += vector[index + 2]! * values[at + 2]!;
    d += vector[index + 3]! * values[at + 3]!;
  }
  return a + b + c + d;
}

export function normalise(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let index = 0; index < vector.length; index++) vector[index]! /= length;
  return vector;
}

/** Gives a term's key a vector of length 1. */
export function createEncoder(vocabulary: Vocabulary, dimensions: number, values: Int8Array) {
  const tokenVector = remember(TOKENS_KEPT, (token) => {
    const sum = new Float32Array(dimensions);
    for (const [row, weight] of tokenFeatures(token, vocabulary)) addScaled(sum, values, row * dimensions, weight);
    return sum;
  });
  return (tokens: readonly string[]): Float32Array => {
    const sum = new Float32Array(dimensions);
    for (const token of tokens) addScaled(sum, tokenVector(token), 0, 1);
    for (const row of pairRows(tokens, vocabulary)) addScaled(sum, values, row * dimensions, 1);
    return normalise(sum);
  };
}

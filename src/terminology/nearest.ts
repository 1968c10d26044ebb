import { MENTION_TYPES, type MentionType } from '../domain/concept.ts';
import { type Tables, typeBits } from './file/tables.ts';
import { canName } from './records.ts';
import { conceptsOfKey } from './senses.ts';
import { createEncoder, dot, UNIT_LENGTH } from './vectors.ts';

/** A concept's row, and how near it is to a phrase, from 0 to 1. */
export interface Neighbour {
  readonly row: number;
  readonly score: number;
}

const MOST_NEIGHBOURS = 4;
const MOST_KEYS_COMPARED = 12;
// A rare concept must beat a familiar one clearly: among 50,000, some name is close to anything.
const RARE_HANDICAP = 0.15;
const FREQUENCY_BONUS = 0.01;
// One term that shares words with a phrase is weaker evidence than the centre of all a concept's terms.
const ONE_TERM_HANDICAP = 0.1;
// A complaint is seldom a diagnosis: a burning spine is not arthritis.
const OTHER_TYPE_HANDICAP = 0.1;

/** Finds concepts by meaning: among all the familiar ones, and among the terms that share most tokens with the phrase. */
export function createNearest(tables: Tables) {
  const { dimensions, familiar, frequencies } = tables;
  const encode = createEncoder(tables.vectorWords, dimensions, tables.featureVectors);
  const centres = Float32Array.from(tables.familiarVectors);

  function overlappingKeys(tokens: readonly string[]): number[] {
    const weights = new Map<number, number>();
    for (const token of new Set(tokens)) {
      const row = tables.tokens.indexOf(token);
      const keys = row < 0 ? [] : tables.tokenKeys.at(row);
      // A token's keys are listed best first, and a token with few keys says more.
      keys.forEach((key, place) => weights.set(key, (weights.get(key) ?? 0) + 1 + 1 / keys.length - place / 100));
    }
    return [...weights.keys()].sort((a, b) => weights.get(b)! - weights.get(a)!).slice(0, MOST_KEYS_COMPARED);
  }

  return (tokens: readonly string[], type?: MentionType): Neighbour[] => {
    if (dimensions === 0) return [];
    const vector = encode(tokens);
    const ownType = typeBits(type ? [type] : MENTION_TYPES);
    const best: Neighbour[] = [];
    const offer = (row: number, similarity: number) => {
      if (similarity < (best[MOST_NEIGHBOURS - 1]?.score ?? 0.2) - 0.1) return;
      const prior = frequencies[row] ? FREQUENCY_BONUS * Math.log(frequencies[row]) : -RARE_HANDICAP;
      const bonus = tables.types[row]! & ownType ? prior : prior - OTHER_TYPE_HANDICAP;
      const known = best.findIndex((other) => other.row === row);
      const score = Math.max(similarity + bonus, best[known]?.score ?? 0);
      best[known < 0 ? best.length : known] = { row, score };
      best.sort((a, b) => b.score - a.score || a.row - b.row).splice(MOST_NEIGHBOURS);
    };

    const mayGuess = (other: MentionType) =>
      !type || (canName(type, other) && (other !== 'FACTOR' || type === 'FACTOR'));
    const wanted = typeBits(MENTION_TYPES.filter(mayGuess));
    for (let index = 0; index < familiar.length; index++)
      if (tables.types[familiar[index]!]! & wanted)
        offer(familiar[index]!, dot(vector, centres, index * dimensions) / UNIT_LENGTH);
    for (const key of overlappingKeys(tokens)) {
      const [row] = conceptsOfKey(tables, key, type);
      if (row !== undefined && tables.types[row]! & wanted)
        offer(row, dot(vector, encode(tables.keys.at(key).split(' '))) - ONE_TERM_HANDICAP);
    }
    return best.map(({ row, score }) => ({ row, score: Math.min(score, 0.99) }));
  };
}

export type Nearest = ReturnType<typeof createNearest>;

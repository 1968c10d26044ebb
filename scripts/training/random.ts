import { createHash } from 'node:crypto';

export interface Random {
  chance(probability: number): boolean;
  below(limit: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** A number in [0, 1) that depends on the key alone. */
export const hashFraction = (key: string): number => createHash('md5').update(key).digest().readUInt32BE() / 2 ** 32;

export function seededRandom(seed: string): Random {
  let draws = 0;
  const next = () => hashFraction(`${seed} ${draws++}`);
  const below = (limit: number) => Math.floor(next() * limit);
  return { chance: (probability) => next() < probability, below, pick: (items) => items[below(items.length)]! };
}

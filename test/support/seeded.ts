import { createHash } from 'node:crypto';

/** Choices that repeat for a seed. */
export function seeded(seed: number) {
  let draws = 0;
  const random = () => createHash('md5').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit: number) => Math.floor(random() * limit);
  return { random, below, pick: <T>(choices: readonly T[]) => choices[below(choices.length)]! };
}

import { placeOf } from './string-table.ts';

// One bit a hash. With 16 bits for each member, about one stranger in 16 passes for a member, and no member is missed.
const BYTES_A_MEMBER = 2;

const bitOf = (hash: number, set: Uint8Array) => placeOf(hash, set.length * 8);

export function packHashSet(hashes: ReadonlySet<number>): Uint8Array {
  const set = new Uint8Array(hashes.size * BYTES_A_MEMBER + 1);
  for (const hash of hashes) set[bitOf(hash, set) >>> 3]! |= 1 << (bitOf(hash, set) & 7);
  return set;
}

export function mayHold(set: Uint8Array, hash: number): boolean {
  const bit = bitOf(hash, set);
  return (set[bit >>> 3]! & (1 << (bit & 7))) !== 0;
}

import { bytesOf, uint32sOf } from './packed-file.ts';

/** Lays lists end to end, after their count and where each starts. */
export function packLists(lists: readonly (readonly number[])[]): Buffer {
  const starts = [lists.length + 2];
  for (const list of lists) starts.push(starts.at(-1)! + list.length);
  return bytesOf(Uint32Array.from([lists.length, ...starts, ...lists.flat()]));
}

export class NumberLists {
  readonly #numbers: Uint32Array;

  constructor(bytes: Uint8Array) {
    this.#numbers = uint32sOf(bytes);
  }

  at(index: number): Uint32Array {
    return this.#numbers.subarray(this.#numbers[index + 1], this.#numbers[index + 2]);
  }

  first(index: number): number {
    return this.#numbers[this.#numbers[index + 1]!]!;
  }
}

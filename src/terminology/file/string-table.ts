import { aligned, bytesOf, uint32sOf } from './packed-file.ts';

export const EMPTY_HASH = 0x811c9dc5 | 0;

/** FNV-1a. Passing the hash of a prefix continues it, so a phrase can be hashed word by word. */
export function hashText(text: string, hash = EMPTY_HASH): number {
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

/** The mask keeps the division in small integers, where it is several times faster. */
export const placeOf = (hash: number, size: number): number => (hash & 0x3fffffff) % size;

// A slot holds a string's number plus one in its low bits and the top of its hash in the rest, so a miss decodes nothing.
const INDEX_BITS = 24;
const INDEX_MASK = 2 ** INDEX_BITS - 1;

function hashSlots(strings: readonly string[]): Uint32Array {
  if (strings.length >= INDEX_MASK) throw new RangeError(`A table holds fewer than ${INDEX_MASK} strings.`);
  const slots = new Uint32Array(Math.ceil(strings.length * 1.4) + 1);
  strings.forEach((text, index) => {
    const hash = hashText(text);
    let slot = placeOf(hash, slots.length);
    while (slots[slot]) slot = (slot + 1) % slots.length;
    slots[slot] = (hash & ~INDEX_MASK) | (index + 1);
  });
  return slots;
}

/** The two counts, where each string starts, the hash slots if `indexOf` is to work, then the UTF-8. */
export function packStrings(strings: readonly string[], { indexed = false } = {}): Buffer {
  const slots = indexed ? hashSlots(strings) : new Uint32Array();
  const starts = [0];
  for (const text of strings) starts.push(starts.at(-1)! + Buffer.byteLength(text));
  const head = Uint32Array.from([strings.length, slots.length, ...starts]);
  return Buffer.concat([bytesOf(head), bytesOf(slots), Buffer.from(strings.join(''))]);
}

/** Strings that stay bytes until they are asked for, so opening a table costs nothing. */
export class StringTable {
  readonly size: number;
  readonly #starts: Uint32Array;
  readonly #slots: Uint32Array;
  readonly #utf8: Buffer;

  constructor(packed: Uint8Array) {
    const bytes = aligned(packed);
    const [size = 0, slotCount = 0] = uint32sOf(bytes.subarray(0, 8));
    const slotsAt = 4 * (size + 3);
    const textAt = slotsAt + 4 * slotCount;
    this.size = size;
    this.#starts = uint32sOf(bytes.subarray(8, slotsAt));
    this.#slots = uint32sOf(bytes.subarray(slotsAt, textAt));
    this.#utf8 = bytesOf(bytes.subarray(textAt));
  }

  at(index: number): string {
    return this.#utf8.toString('utf8', this.#starts[index], this.#starts[index + 1]);
  }

  /** -1 where the table lacks the text. */
  indexOf(text: string, hash = hashText(text)): number {
    const slots = this.#slots;
    for (let slot = placeOf(hash, slots.length); slots[slot]; slot = (slot + 1) % slots.length) {
      const index = (slots[slot]! & INDEX_MASK) - 1;
      if ((slots[slot]! ^ hash) >>> INDEX_BITS === 0 && this.#holds(index, text)) return index;
    }
    return -1;
  }

  /** Compares ASCII in place, since decoding costs more than all the rest of a look-up. */
  #holds(index: number, text: string): boolean {
    const start = this.#starts[index]!;
    if (this.#starts[index + 1]! - start !== text.length) return this.at(index) === text;
    for (let at = 0; at < text.length; at++) {
      const byte = this.#utf8[start + at]!;
      if (byte > 127 || byte !== text.charCodeAt(at)) return false;
    }
    return true;
  }

  /** In a sorted table, the first string that is not before this one. */
  lowerBound(text: string): number {
    let [low, high] = [0, this.size];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.at(middle) < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

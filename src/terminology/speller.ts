import type { Tables } from './file/tables.ts';

export const SHORTEST_CORRECTED = 5;
export const LONGEST_CORRECTED = 24;

// Costs are in tenths of an edit. The slips that people make by ear cost less than the others.
const EDIT = 10;
const SLIP = 6;
const SOUND_GROUPS = ['aeiouy', 'csxz', 'ckq', 'fv', 'mn', 'dt', 'bp'];
const SOUNDS = Uint8Array.from({ length: 128 }, (_, code) =>
  SOUND_GROUPS.reduce((bits, group, bit) => bits | (Number(group.includes(String.fromCharCode(code))) << bit), 0),
);

const LETTERS = 26;
const ALL_LETTERS = 2 ** LETTERS - 1;

/** A bit for each letter that a word holds, and above those its first letter: enough to pass over most targets. */
export function letterSet(word: string): number {
  let letters = (word.charCodeAt(0) - 97) << LETTERS;
  for (let index = 0; index < word.length; index++) letters |= 1 << (word.charCodeAt(index) - 97);
  return letters;
}

function hasAtMostBits(bits: number, most: number): boolean {
  for (let count = 0; count < most; count++) bits &= bits - 1;
  return bits === 0;
}

const soundAlike = (a: number, b: number) => (SOUNDS[a]! & SOUNDS[b]!) !== 0;
const gapCost = (word: string, at: number) =>
  word[at] === word[at - 1] || word[at] === 'e' || word[at] === 'h' ? SLIP : EDIT;

const WIDTH = LONGEST_CORRECTED + 4;
const costs = new Uint16Array(WIDTH * WIDTH);

/** Damerau-Levenshtein distance with those costs, or Infinity as soon as it must pass the limit. */
function distance(a: string, b: string, limit: number): number {
  for (let j = 0; j <= b.length; j++) costs[j] = j * EDIT;
  for (let i = 1; i <= a.length; i++) {
    let least = (costs[i * WIDTH] = i * EDIT);
    for (let j = 1; j <= b.length; j++) {
      const at = i * WIDTH + j;
      const x = a.charCodeAt(i - 1);
      const y = b.charCodeAt(j - 1);
      let cost = Math.min(
        costs[at - WIDTH - 1]! + (x === y ? 0 : soundAlike(x, y) ? SLIP : EDIT),
        costs[at - WIDTH]! + gapCost(a, i - 1),
        costs[at - 1]! + gapCost(b, j - 1),
      );
      if (x === b.charCodeAt(j - 2) && y === a.charCodeAt(i - 2))
        cost = Math.min(cost, costs[at - 2 * WIDTH - 2]! + SLIP);
      least = Math.min(least, (costs[at] = cost));
    }
    if (least > limit) return Infinity;
  }
  return costs[a.length * WIDTH + b.length]!;
}

/** A rare word must be nearly right: an unknown drug is often two letters from another one. */
function allowance(length: number, isFamiliar: boolean): number {
  if (!isFamiliar) return length < 8 ? 0 : length < 10 ? SLIP : EDIT;
  return length < 6 ? SLIP : length < 7 ? EDIT : length < 9 ? 2 * SLIP : 2 * EDIT;
}

/** The token of a term that an unknown word was most likely meant to be. */
export function correctSpelling({ tokens, spellingTargets }: Tables, word: string): string | undefined {
  if (word.length < SHORTEST_CORRECTED || word.length > LONGEST_CORRECTED || !/^[a-z]+$/.test(word)) return undefined;
  const letters = letterSet(word);
  const initial = word.charCodeAt(0);
  let best: { token: string; rank: number } | undefined;
  for (let length = word.length - 2; length <= word.length + 2; length++) {
    const targets = spellingTargets.at(length);
    for (let at = 0; at < targets.length; at += 3) {
      const frequency = targets[at + 2]!;
      const first = (targets[at + 1]! >>> LETTERS) + 97;
      if (first !== initial && !soundAlike(first, initial)) continue;
      if (!hasAtMostBits((letters ^ targets[at + 1]!) & ALL_LETTERS, frequency > 0 ? 4 : 2)) continue;
      const limit = allowance(Math.max(length, word.length), frequency > 0);
      if (Math.abs(length - word.length) * SLIP > limit) continue;
      const token = tokens.at(targets[at]!);
      const cost = distance(word, token, limit);
      const rank = cost - Math.log1p(frequency);
      if (cost <= limit && (!best || rank < best.rank)) best = { token, rank };
    }
  }
  return best?.token;
}

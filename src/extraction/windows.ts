import { LINE_BREAK, type Word } from '../domain/words.ts';
import { firstIndex } from './sorted.ts';
import type { WordRange } from './tags.ts';

/** The words that one encoder pass reads. Ranges exclude their end. */
export interface Window {
  /** Read ahead of `start`, so that "it" still has its drug: the title, or else the treatment last named. */
  readonly leadStart: number;
  readonly leadEnd: number;
  readonly start: number;
  readonly end: number;
  /** The words that this window decides. Each word is owned by one window; the rest is context. */
  readonly ownStart: number;
  readonly ownEnd: number;
}

export const WINDOW_TOKENS = 288;
const TOKENS_BEFORE = 72;
const TOKENS_AFTER = 16;
const LEAD_TOKENS = 24;

export function planWindows(
  words: readonly Word[],
  tokenCount: (word: number) => number,
  treatments: readonly WordRange[],
): Window[] {
  /** How far one gets from `from` towards `to` on a budget of tokens. */
  const reach = (from: number, to: number, budget: number): number => {
    const step = to < from ? -1 : 1;
    let at = from;
    while (at !== to && (budget -= tokenCount(step < 0 ? at - 1 : at)) >= 0) at += step;
    return at;
  };
  const title =
    words.slice(0, reach(0, words.length, LEAD_TOKENS)).findIndex(({ text }, at) => at > 0 && text === LINE_BREAK) + 1;
  const isTitled = (treatments[0]?.lastWord ?? Infinity) < title;

  function leadBefore(start: number): Pick<Window, 'leadStart' | 'leadEnd'> {
    const latest = treatments[firstIndex(treatments, ({ lastWord }) => lastWord >= start) - 1];
    if (isTitled || !latest) return { leadStart: 0, leadEnd: Math.min(title, start) };
    return { leadStart: latest.firstWord, leadEnd: reach(latest.firstWord, latest.lastWord + 1, LEAD_TOKENS) };
  }

  const windows: Window[] = [];
  for (let ownStart = 0; ownStart < words.length;) {
    const start = reach(ownStart, 0, TOKENS_BEFORE);
    const end = reach(start, words.length, WINDOW_TOKENS - (start > 0 ? LEAD_TOKENS : 0));
    const ownEnd = end === words.length ? end : reach(end, 0, TOKENS_AFTER);
    windows.push({ ...leadBefore(start), start, end, ownStart, ownEnd });
    ownStart = ownEnd;
  }
  return windows;
}

export const windowLength = ({ leadStart, leadEnd, start, end }: Window): number => leadEnd - leadStart + end - start;

/** The index in the text of a window's word. */
export const toText = ({ leadStart, leadEnd, start }: Window, word: number): number =>
  leadStart + word < leadEnd ? leadStart + word : word - (leadEnd - leadStart) + start;

/** The index in a window of one of the words that it reads. */
export const toWindow = ({ leadStart, leadEnd, start }: Window, word: number): number =>
  word < leadEnd ? word - leadStart : word - start + (leadEnd - leadStart);

import { LINE_BREAK, type Word } from '../domain/words.ts';

/** The words that one encoder pass reads. Ranges exclude their end. */
export interface Window {
  /** The text's first `titleEnd` words are read ahead of `start`: a review often names its drug only there. */
  readonly titleEnd: number;
  readonly start: number;
  readonly end: number;
  /** The words that this window decides. Each word is owned by one window; the rest is context. */
  readonly ownStart: number;
  readonly ownEnd: number;
}

export const WINDOW_TOKENS = 288;
const TOKENS_BEFORE = 72;
const TOKENS_AFTER = 16;
const TITLE_TOKENS = 24;

export function planWindows(words: readonly Word[], tokenCount: (word: number) => number): Window[] {
  /** How far one gets from `from` towards `to` on a budget of tokens. */
  const reach = (from: number, to: number, budget: number): number => {
    const step = to < from ? -1 : 1;
    let at = from;
    while (at !== to && (budget -= tokenCount(step < 0 ? at - 1 : at)) >= 0) at += step;
    return at;
  };
  const title =
    words.slice(0, reach(0, words.length, TITLE_TOKENS)).findIndex(({ text }, at) => at > 0 && text === LINE_BREAK) + 1;

  const windows: Window[] = [];
  for (let ownStart = 0; ownStart < words.length;) {
    const start = reach(ownStart, 0, TOKENS_BEFORE);
    const titleEnd = Math.min(title, start);
    const end = reach(start, words.length, WINDOW_TOKENS - (titleEnd > 0 ? TITLE_TOKENS : 0));
    const ownEnd = end === words.length ? end : reach(end, 0, TOKENS_AFTER);
    windows.push({ titleEnd, start, end, ownStart, ownEnd });
    ownStart = ownEnd;
  }
  return windows;
}

export const windowLength = ({ titleEnd, start, end }: Window): number => titleEnd + end - start;

/** The index in the text of a window's word. */
export const toText = ({ titleEnd, start }: Window, word: number): number =>
  word < titleEnd ? word : word - titleEnd + start;

/** The index in a window of one of the words that it reads. */
export const toWindow = ({ titleEnd, start }: Window, word: number): number =>
  word < titleEnd ? word : word - start + titleEnd;

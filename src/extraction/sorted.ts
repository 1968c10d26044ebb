import type { Span } from '../domain/mention.ts';

/** The first index that passes a test which all later items pass too, or the length. */
export function firstIndex<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(items[middle]!)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export const byStart = (a: Span, b: Span): number => a.start - b.start;

/** The `count` spans nearest to an offset, out of spans in the order of the text, and in that order. */
export function nearest<Item extends Span>(spans: readonly Item[], offset: number, count: number): readonly Item[] {
  if (spans.length <= count) return spans;
  let low = firstIndex(spans, ({ start }) => start >= offset);
  let high = low;
  while (high - low < count) {
    if (high === spans.length || (low > 0 && offset - spans[low - 1]!.start <= spans[high]!.start - offset)) low--;
    else high++;
  }
  return spans.slice(low, high);
}

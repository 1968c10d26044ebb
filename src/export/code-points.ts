import type { Span } from '../domain/mention.ts';
import { firstIndex } from '../extraction/sorted.ts';

/** Our offsets count UTF-16 code units, while brat and Web Annotation count code points. */
export function inCodePoints(text: string): (span: Span) => Span {
  let pairs: number[] | undefined;
  function convert(offset: number): number {
    pairs ??= Array.from(text.matchAll(/[\u{10000}-\u{10ffff}]/gu), ({ index }) => index);
    return offset - firstIndex(pairs, (at) => at >= offset);
  }
  return ({ start, end }) => ({ start: convert(start), end: convert(end) });
}

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Segment<Mark> extends Span {
  readonly mark?: Mark;
}

export const spanKey = ({ start, end }: Span): string => `${start}-${end}`;

/**
 * Cuts a stretch of text into plain and marked pieces that cover it exactly. A mark that leaves the stretch, or overlaps
 * one before it, is passed over; of two that start together, the earlier in the list stays.
 */
export function segment<Mark extends Span>({ start, end }: Span, marks: readonly Mark[]): Segment<Mark>[] {
  const segments: Segment<Mark>[] = [];
  let at = start;
  for (const mark of marks.toSorted((a, b) => a.start - b.start)) {
    if (mark.start < at || mark.end > end) continue;
    if (mark.start > at) segments.push({ start: at, end: mark.start });
    segments.push({ start: mark.start, end: mark.end, mark });
    at = mark.end;
  }
  if (at < end) segments.push({ start: at, end });
  return segments;
}

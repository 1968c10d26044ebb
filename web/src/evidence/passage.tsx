import type { ReactNode } from 'react';
import { segment, type Span } from '../annotation/segments.ts';
import type { MentionType } from '../api/generated/operations.ts';
import { to } from '../routing/addresses.ts';
import { formatDay } from '../ui/format.ts';

interface Props {
  /** Its offsets, like those of the marks, are the document's. */
  readonly passage: Span & { readonly text: string };
  readonly marks: readonly (Span & { readonly type?: MentionType })[];
}

export const Passage = ({ passage, marks }: Props) => (
  <blockquote className="post" dir="auto">
    {segment(passage, marks).map(({ start, end, mark }) => {
      const words = passage.text.slice(start - passage.start, end - passage.start);
      if (!mark) return words;
      return mark.type ? (
        <mark key={start} data-type={mark.type}>
          {words}
        </mark>
      ) : (
        <span key={start} className="qualifier">
          {words}
        </span>
      );
    })}
  </blockquote>
);

interface SourceProps {
  readonly collection: string;
  readonly document: { readonly id: string; readonly date: string | null };
  readonly children?: ReactNode;
}

export const Source = ({ collection, document: { id, date }, children }: SourceProps) => (
  <p className="hint">
    <a href={to.document(collection, id)}>
      Read the whole post<span className="unseen"> {id}</span>
    </a>
    {date && ` · ${formatDay(date)}`}
    {children}
  </p>
);

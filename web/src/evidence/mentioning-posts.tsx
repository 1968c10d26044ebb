import type { Span } from '../annotation/segments.ts';
import { ConceptDocumentsDocument } from '../api/generated/operations.ts';
import { usePages } from '../api/hooks.ts';
import { counted } from '../ui/format.ts';
import { Loaded, NextPage } from '../ui/states.tsx';
import { Passage, Source } from './passage.tsx';

const MARGIN = 140;

/** The words around a span, cut at spaces. */
function surroundings(text: string, span: Span = { start: 0, end: 0 }) {
  const before = text.slice(Math.max(0, span.start - MARGIN), span.start);
  const after = text.slice(span.end, span.end + MARGIN);
  const lead = span.start > MARGIN ? `…${before.replace(/^\S*/, '')}` : before;
  const tail = span.end + MARGIN < text.length ? `${after.replace(/\S*$/, '')}…` : after;
  return {
    text: lead + text.slice(span.start, span.end) + tail,
    start: span.start - lead.length,
    end: span.end + tail.length,
  };
}

export function MentioningPosts({ collection, concept }: { collection: string; concept: string }) {
  const pages = usePages(ConceptDocumentsDocument, { collection, concept }, ({ conceptDocuments }) => conceptDocuments);
  return (
    <Loaded query={pages}>
      {({ nodes, totalCount = 0 }) => (
        <>
          <p className="hint">{counted(totalCount, 'post')}, including any that deny it or ask about it.</p>
          <ul className="ruled">
            {nodes.map((document) => {
              const marks = document.mentions.filter((mention) => mention.concept.id === concept);
              return (
                <li key={document.id} className="stack tight">
                  <Passage passage={surroundings(document.text, marks[0])} marks={marks} />
                  <Source collection={collection} document={document} />
                </li>
              );
            })}
          </ul>
          <NextPage pages={pages} />
        </>
      )}
    </Loaded>
  );
}

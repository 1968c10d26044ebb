import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Extraction } from '../domain/extraction.ts';
import type { Mention, Span } from '../domain/mention.ts';
import type { ContextQualifier, Relation } from '../domain/relation.ts';
import type { DocumentInput } from './document-input.ts';

/** All of a document that holds anyone's words. */
export interface DocumentBody extends Omit<DocumentInput, 'id'> {
  readonly result?: Pick<Extraction, 'mentions' | 'relations'> | undefined;
}

/** Spans are stored without their words, and a relation's mentions as their places in the list. */
interface PackedBody extends Omit<DocumentBody, 'result'> {
  readonly mentions?: readonly Omit<Mention, 'text'>[] | undefined;
  readonly relations?: readonly PackedRelation[] | undefined;
}

interface PackedRelation extends Omit<Relation, 'subjectMention' | 'objectMention' | 'context'> {
  readonly subjectMention: number;
  readonly objectMention: number;
  readonly context: readonly Omit<ContextQualifier, 'text'>[];
}

const withoutText = <T extends { text: string }>({ text: _, ...rest }: T) => rest;
const spanKey = ({ start, end }: Span): string => `${start}-${end}`;

export function packBody({ text, source, date, author, metadata, result }: DocumentBody): Buffer {
  const places = new Map(result?.mentions.map((mention, place) => [spanKey(mention), place]));
  const packed: PackedBody = {
    text,
    source,
    date,
    author,
    metadata,
    mentions: result?.mentions.map(withoutText),
    relations: result?.relations.map((relation) => ({
      ...relation,
      subjectMention: places.get(spanKey(relation.subjectMention))!,
      objectMention: places.get(spanKey(relation.objectMention))!,
      context: relation.context.map(withoutText),
    })),
  };
  // JSON escapes lone surrogates, which UTF-8 alone would lose.
  return deflateRawSync(JSON.stringify(packed));
}

export function unpackBody(bytes: Uint8Array): DocumentBody {
  const { mentions: spans, relations = [], ...body } = JSON.parse(inflateRawSync(bytes).toString()) as PackedBody;
  if (!spans) return body;
  const withText = <T extends Span>(span: T) => Object.assign(span, { text: body.text.slice(span.start, span.end) });
  const mentions = spans.map(withText);
  const unpackRelation = (relation: PackedRelation): Relation => ({
    ...relation,
    subjectMention: mentions[relation.subjectMention]!,
    objectMention: mentions[relation.objectMention]!,
    context: relation.context.map(withText),
  });
  return { ...body, result: { mentions, relations: relations.map(unpackRelation) } };
}

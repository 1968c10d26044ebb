import { createHmac } from 'node:crypto';
import { type ConceptRef, isLocal, LOCAL_PREFIX } from '../domain/concept.ts';
import type { Assertion, Mention, Span } from '../domain/mention.ts';
import type { ContextQualifier, Relation } from '../domain/relation.ts';
import type { DocumentInput } from '../graph/document-input.ts';
import { passagesOf } from '../graph/queries/evidence.ts';
import { inCodePoints } from './code-points.ts';
import { relativeFinder } from './relatives.ts';

export interface ExtractedDocument extends DocumentInput {
  readonly modelVersion: string;
  readonly mentions: readonly Mention[];
  readonly relations: readonly Relation[];
}

/** All that a format sees of a document. Where words are left out, every `text` in it is empty. */
export interface ExportDocument extends ExtractedDocument {
  /** The HL7 role code of the writer's relative whom a mention is about, if it is about one. */
  relativeAt(mention: Span): string | undefined;
  inCodePoints(span: Span): Span;
}

const UNCODED_NAME = 'uncoded concept';

/**
 * The one place where words are taken out, before any format sees them. A local concept's id is a plain hash of its
 * words, which guessing would undo, so it is replaced too.
 */
function withoutWords(document: ExtractedDocument, maskKey: string): ExtractedDocument {
  const masked = (text: string) => createHmac('sha256', maskKey).update(text).digest('hex').slice(0, 16);
  const concept = (ref: ConceptRef): ConceptRef =>
    isLocal(ref.id) ? { id: LOCAL_PREFIX + masked(ref.id), name: UNCODED_NAME } : ref;
  const mention = (it: Mention): Mention => ({ ...it, text: '', concept: concept(it.concept), alternatives: [] });
  const { id, source, date, author, modelVersion, mentions, relations } = document;
  return {
    ...{ id, source, date, modelVersion },
    text: '',
    author: author && masked(author),
    mentions: mentions.map(mention),
    relations: relations.map((relation) => ({
      ...relation,
      subject: concept(relation.subject),
      object: concept(relation.object),
      subjectMention: mention(relation.subjectMention),
      objectMention: mention(relation.objectMention),
      context: relation.context.map((it) => ({ ...it, text: '', concept: it.concept && concept(it.concept) })),
    })),
  };
}

export const toExportDocument = (document: ExtractedDocument, maskKey?: string): ExportDocument => ({
  ...(maskKey ? withoutWords(document, maskKey) : document),
  relativeAt: relativeFinder(document.text),
  inCodePoints: inCodePoints(document.text),
});

export const isAsserted = ({ negated, uncertain }: Assertion): boolean => !negated && !uncertain;

/** The sentences that hold a relation's two ends. Empty where words are left out. */
export const excerptOf = ({ text }: ExportDocument, relation: Relation): string =>
  text &&
  passagesOf(text, relation)
    .map((passage) => passage.text)
    .join(' … ');

/** The concept that a piece of context describes. */
export const ownerOf = (relation: Relation, { appliesTo }: ContextQualifier): ConceptRef =>
  appliesTo === 'SUBJECT' ? relation.subject : relation.object;

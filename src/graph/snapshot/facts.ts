import { createHash } from 'node:crypto';
import type { MentionType } from '../../domain/concept.ts';
import type { Assertion, Experiencer } from '../../domain/mention.ts';
import { SIGNATURES } from '../../domain/relation.ts';
import type { ContextQualifier, Outcome, Predicate, Quantity, Relation } from '../../domain/relation.ts';
import type { CollectionKey } from '../partitions.ts';
import type { StoredDocument } from '../read-documents.ts';

export const STANCES = ['ASSERTED', 'NEGATED', 'UNCERTAIN'] as const;
export type Stance = (typeof STANCES)[number];

export const stanceOf = ({ negated, uncertain }: Assertion): Stance =>
  negated ? 'NEGATED' : uncertain ? 'UNCERTAIN' : 'ASSERTED';

/** Concept ids and a predicate. Where that has no direction, the smaller id is the subject. */
export interface Triple {
  readonly subject: string;
  readonly predicate: Predicate;
  readonly object: string;
}

export interface QualifierFact {
  readonly kind: ContextQualifier['kind'];
  readonly appliesTo: ContextQualifier['appliesTo'];
  readonly concept: string | null;
  readonly outcome: Outcome | null;
  readonly quantity: Quantity | null;
}

/** One relation in one document. */
export interface StatementFact {
  readonly triple: Triple;
  readonly outcome: Outcome | null;
  readonly stance: Stance;
  readonly experiencer: Experiencer;
  readonly confidence: number;
  readonly context: readonly QualifierFact[];
}

/** What the graph knows of a document: ids, numbers and hashes, and none of anyone's words. */
export interface DocumentFacts {
  readonly id: string;
  /** A `labelHash`, like `source`. */
  readonly author: number;
  readonly source: number;
  /** Milliseconds since 1970, or NaN. */
  readonly date: number;
  readonly characters: number;
  /** Each concept once for each type. */
  readonly mentions: readonly { readonly concept: string; readonly type: MentionType }[];
  /** In the order of the document's relations. */
  readonly statements: readonly StatementFact[];
}

export const NO_LABEL = 0;

/** An author or a source as 48 bits that mean nothing outside the collection. */
export const labelHash = (collection: CollectionKey, label: string | null | undefined): number =>
  label ? 1 + createHash('sha256').update(`${collection.id}${label}`).digest().readUIntBE(0, 6) : NO_LABEL;

export const tripleKey = ({ subject, predicate, object }: Triple): string => `${subject}\t${predicate}\t${object}`;

export function parseTripleKey(key: string): Triple {
  const [subject, predicate, object] = key.split('\t') as [string, Predicate, string];
  return { subject, predicate, object };
}

export function tripleOf({ subject, predicate, object }: Relation): Triple {
  const isTurned = !SIGNATURES[predicate].directed && subject.id > object.id;
  return { subject: (isTurned ? object : subject).id, predicate, object: (isTurned ? subject : object).id };
}

function statementOf(relation: Relation): StatementFact {
  const triple = tripleOf(relation);
  const isTurned = triple.subject !== relation.subject.id;
  const context = relation.context.map(({ kind, appliesTo, concept, outcome, quantity }): QualifierFact => ({
    kind,
    appliesTo: (appliesTo === 'SUBJECT') === isTurned ? 'OBJECT' : 'SUBJECT',
    concept: concept?.id ?? null,
    outcome,
    quantity: quantity && { value: quantity.value, maxValue: quantity.maxValue, unit: quantity.unit },
  }));
  const { outcome, experiencer, confidence } = relation;
  return { triple, outcome, stance: stanceOf(relation), experiencer, confidence, context };
}

/** Undefined for a document with no result. */
export function factsOf(collection: CollectionKey, document: StoredDocument): DocumentFacts | undefined {
  const { id, text, author, source, date, result } = document;
  if (!result) return undefined;
  const mentions = new Map(
    result.mentions.map(({ concept, type }) => [type + concept.id, { concept: concept.id, type }]),
  );
  return {
    id,
    author: labelHash(collection, author),
    source: labelHash(collection, source),
    date: date ? Date.parse(date) : NaN,
    characters: text.length,
    mentions: [...mentions.values()],
    statements: result.relations.map(statementOf),
  };
}

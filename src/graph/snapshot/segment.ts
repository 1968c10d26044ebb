import { MENTION_TYPES } from '../../domain/concept.ts';
import { EXPERIENCERS } from '../../domain/mention.ts';
import { OUTCOMES, PREDICATES, type Outcome } from '../../domain/relation.ts';
import { STANCES, type DocumentFacts, type QualifierFact, type StatementFact, type Triple } from './facts.ts';

/**
 * The facts are kept by column, so that a filter is one pass over typed arrays. A `...End` column gives where a row's
 * own rows end in another column; they start where those of the row before end.
 */
export const COLUMNS = {
  // By document.
  author: Float64Array,
  source: Float64Array,
  date: Float64Array,
  characters: Uint32Array,
  mentionsEnd: Uint32Array,
  statementsEnd: Uint32Array,
  // By mentioned concept.
  mentionConcept: Uint32Array,
  mentionType: Uint8Array,
  // By distinct triple.
  subject: Uint32Array,
  predicate: Uint8Array,
  object: Uint32Array,
  // By statement.
  triple: Uint32Array,
  /** 0 for none, else one more than its place in OUTCOMES. */
  outcome: Uint8Array,
  stance: Uint8Array,
  experiencer: Uint8Array,
  confidence: Float64Array,
  contextEnd: Uint32Array,
  // By piece of context.
  qualifier: Uint32Array,
} as const;

export type ColumnName = keyof typeof COLUMNS;
export const COLUMN_NAMES = Object.keys(COLUMNS) as readonly ColumnName[];

export interface SegmentLists {
  readonly documentIds: readonly string[];
  /** Documents that older segments hold and the graph no longer has. */
  readonly removedIds: readonly string[];
  readonly conceptIds: readonly string[];
  readonly qualifiers: readonly QualifierFact[];
}

/** The facts of some documents. It never changes, and overrides what older segments say of the same documents. */
export type Segment = SegmentLists & { readonly [name in ColumnName]: InstanceType<(typeof COLUMNS)[name]> };

export const startOf = (ends: Uint32Array, row: number): number => (row === 0 ? 0 : ends[row - 1]!);

export const outcomeCode = (outcome: Outcome | null): number => (outcome ? OUTCOMES.indexOf(outcome) + 1 : 0);

const outcomeAt = (segment: Segment, statement: number): Outcome | null =>
  OUTCOMES[segment.outcome[statement]! - 1] ?? null;

export const tripleAt = (segment: Segment, triple: number): Triple => ({
  subject: segment.conceptIds[segment.subject[triple]!]!,
  predicate: PREDICATES[segment.predicate[triple]!]!,
  object: segment.conceptIds[segment.object[triple]!]!,
});

function mapRows<T>(ends: Uint32Array, owner: number, read: (row: number) => T): T[] {
  const values: T[] = [];
  for (let row = startOf(ends, owner); row < ends[owner]!; row++) values.push(read(row));
  return values;
}

export const contextAt = (segment: Segment, statement: number): QualifierFact[] =>
  mapRows(segment.contextEnd, statement, (row) => segment.qualifiers[segment.qualifier[row]!]!);

const statementAt = (segment: Segment, row: number): StatementFact => ({
  triple: tripleAt(segment, segment.triple[row]!),
  outcome: outcomeAt(segment, row),
  stance: STANCES[segment.stance[row]!]!,
  experiencer: EXPERIENCERS[segment.experiencer[row]!]!,
  confidence: segment.confidence[row]!,
  context: contextAt(segment, row),
});

export const factsAt = (segment: Segment, document: number): DocumentFacts => ({
  id: segment.documentIds[document]!,
  author: segment.author[document]!,
  source: segment.source[document]!,
  date: segment.date[document]!,
  characters: segment.characters[document]!,
  mentions: mapRows(segment.mentionsEnd, document, (row) => ({
    concept: segment.conceptIds[segment.mentionConcept[row]!]!,
    type: MENTION_TYPES[segment.mentionType[row]!]!,
  })),
  statements: mapRows(segment.statementsEnd, document, (row) => statementAt(segment, row)),
});

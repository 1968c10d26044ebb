import type { ConceptRef, MentionType } from './concept.ts';

/** Offsets in UTF-16 code units: `text.slice(start, end)` is the span. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export const EXPERIENCERS = ['SELF', 'OTHER'] as const;
export type Experiencer = (typeof EXPERIENCERS)[number];

/** How a mention or a relation is stated. */
export interface Assertion {
  readonly negated: boolean;
  readonly uncertain: boolean;
  readonly experiencer: Experiencer;
}

export interface ConceptCandidate {
  readonly concept: ConceptRef;
  /** From 0 to 1; an exact match has 1. */
  readonly score: number;
}

export interface Mention extends Span, Assertion {
  readonly text: string;
  readonly type: MentionType;
  readonly confidence: number;
  readonly concept: ConceptRef;
  /** Other concepts that the words could mean, best first. */
  readonly alternatives: readonly ConceptCandidate[];
}

export const overlap = (a: Span, b: Span): number => Math.min(a.end, b.end) - Math.max(a.start, b.start);

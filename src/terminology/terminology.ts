import type { Concept, ConceptRef, MentionType } from '../domain/concept.ts';
import type { ConceptCandidate } from '../domain/mention.ts';
import type { Word } from '../domain/words.ts';

/** A known term in a text, over the words from `firstWord` to `lastWord`, both included. */
export interface DictionaryMatch {
  readonly firstWord: number;
  readonly lastWord: number;
  readonly type: MentionType;
  readonly concept: ConceptRef;
  /** COMMON is a term that is also an everyday word or phrase ("sleep", "cold"), so the match alone proves little. */
  readonly kind: 'TERM' | 'COMMON' | 'MISSPELLED' | 'SHORT_FORM';
  /** A tenant's own term that is no everyday word. It must become a mention, whatever the tagger makes of it. */
  readonly isOwn?: boolean;
}

export interface Link extends ConceptCandidate {
  readonly alternatives: readonly ConceptCandidate[];
}

/** A short form in a text. A MEASUREMENT is a number with its unit, and its long form is the unit's name. */
export interface ShortForm {
  readonly firstWord: number;
  readonly lastWord: number;
  readonly kind: 'DEFINED' | 'CLINICAL' | 'UNIT' | 'MEASUREMENT';
  readonly longForm: string;
}

export interface FamiliarTerm {
  readonly text: string;
  readonly concept: ConceptRef;
  /** How often the labelled posts mention the concept. */
  readonly frequency: number;
}

/** One text as the terminology reads it, with the short forms that the text defines. */
export interface Reading {
  /** Longest matches, in order, never overlapping. */
  readonly matches: readonly DictionaryMatch[];
  /** The concept that these words name. Where none fits, a local concept with a score of 0. */
  link(firstWord: number, lastWord: number, type: MentionType): Link;
  shortForms(): readonly ShortForm[];
  /** Whether these words are a term that the tenant has hidden, and so no mention. */
  hides?(firstWord: number, lastWord: number): boolean;
}

export interface Terminology {
  readonly version: string;
  concept(id: string): Concept | undefined;
  childIds(id: string): readonly string[];
  /** All that lies below a concept, without the concept itself. */
  descendantIds(id: string): ReadonlySet<string>;
  /** Concepts by id, code, name, synonym, prefix or misspelling, best first. */
  search(query: string, limit: number): readonly Concept[];
  /** The names, brands and lay phrases of the concepts that patients write about. */
  familiarTerms(type: MentionType): readonly FamiliarTerm[];
  read(text: string, words: readonly Word[]): Reading;
}

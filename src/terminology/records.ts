import type { Concept, MentionType } from '../domain/concept.ts';
import type { Variants } from './term-key.ts';
import type { LinkingVectors } from './vectors.ts';

/** What the scan of a text does with a term. LINK_ONLY is never looked for, but still codes a mention. */
export const TERM_USES = ['LINK_ONLY', 'COMMON', 'TERM'] as const;
export type TermUse = (typeof TERM_USES)[number];

const isCondition = (type: MentionType) => type === 'DISEASE' || type === 'SYMPTOM';

/** Whether a mention may be coded by a term. Diseases and symptoms shade into each other, and anything can be a factor. */
export function canName(mention: MentionType, term: MentionType): boolean {
  if (mention === term || mention === 'FACTOR') return true;
  return term === 'FACTOR' ? mention !== 'TEST' : isCondition(mention) && isCondition(term);
}

export interface ConceptRecord extends Concept {
  /** How often people write of it. It ranks results, and above 0 the concept is "familiar": any phrase may be linked to it by meaning. */
  readonly frequency?: number;
}

export interface TermRecord {
  readonly text: string;
  readonly conceptId: string;
  readonly type: MentionType;
  readonly use: TermUse;
  /** How often people write it. Above 0, worse misspellings of it are corrected. */
  readonly frequency?: number;
}

/** One meaning of a short form that texts use with no definition. */
export interface ShortFormRecord {
  readonly form: string;
  readonly longForm: string;
  /** Absent for a direction such as "bid", which names no concept. */
  readonly sense?: { readonly conceptId: string; readonly type: MentionType };
  /** If there are any, this meaning holds only near one of these words. */
  readonly cues: readonly string[];
}

/** All that `compileTerminology` reads. */
export interface TerminologyRecords {
  readonly concepts: readonly ConceptRecord[];
  /** Where terms share a key, the earlier wins. By default, every concept's name and synonyms. */
  readonly terms?: readonly TermRecord[];
  readonly shortForms?: readonly ShortFormRecord[];
  readonly variants?: Variants;
  /** Words of the language, which are never taken for misspellings. Without them no spelling is corrected. */
  readonly ordinaryWords?: readonly string[];
  /** Without them nothing is linked by meaning. */
  readonly vectors?: LinkingVectors;
}

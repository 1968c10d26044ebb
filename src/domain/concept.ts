export const MENTION_TYPES = ['DISEASE', 'SYMPTOM', 'TREATMENT', 'FACTOR', 'TEST'] as const;
export type MentionType = (typeof MENTION_TYPES)[number];

export interface Code {
  /** MESH, HP, MONDO, ICD10CM, SNOMEDCT, UMLS, ... */
  readonly system: string;
  readonly code: string;
}

/** What an extraction holds of a concept. The terminology has the rest. */
export interface ConceptRef {
  /** A CURIE such as MESH:D000078785, or a local id where no known concept fits. */
  readonly id: string;
  readonly name: string;
}

export interface Concept extends ConceptRef {
  readonly types: readonly MentionType[];
  readonly synonyms: readonly string[];
  readonly codes: readonly Code[];
  readonly parentIds: readonly string[];
}

export const LOCAL_PREFIX = 'LOCAL:';

/** A local concept has no codes, and its name is the writer's own words: treat it as patient text. */
export const isLocal = (conceptId: string): boolean => conceptId.startsWith(LOCAL_PREFIX);

import type { MentionType } from '../../domain/concept.ts';

/** The prefix of the concepts that `addTerm` makes. */
export const OWN_PREFIX = 'OWN:';

/** What a tenant has said of one term. */
export interface TermEdit {
  readonly text: string;
  /** Absent for a hidden term. */
  readonly meaning?: {
    readonly conceptId: string;
    readonly type: MentionType;
    /** For a concept that only edits define. Each of its terms carries this, so any of them can go. */
    readonly concept?: { readonly name: string; readonly parentIds: readonly string[] };
  };
}

export type MappingStatus = 'ACCEPTED' | 'PENDING' | 'REJECTED';

/** That two concepts are, may be, or are not the same. */
export interface Mapping {
  readonly subjectId: string;
  readonly objectId: string;
  readonly confidence: number;
  readonly status: MappingStatus;
  /** The person who decided. */
  readonly reviewer?: string | undefined;
  /** For local concepts: the ids of the two collections that were aligned, the subject's first. */
  readonly collectionIds?: readonly string[] | undefined;
}

export const pairOf = ({ subjectId, objectId }: Pick<Mapping, 'subjectId' | 'objectId'>): string =>
  `${subjectId} ${objectId}`;

/** All that a tenant has laid over the shipped terminology, as plain data that can go to another thread. */
export interface OwnTerms {
  readonly version: string;
  /** Oldest first. */
  readonly imports: readonly { readonly name: string; readonly file: Uint8Array }[];
  readonly edits: readonly TermEdit[];
  /** People's decisions on the imports' mappings, and the mappings between local concepts. */
  readonly mappings: readonly Mapping[];
}

/** How many tenants' terms an extraction thread keeps open. */
export const VERSIONS_A_THREAD = 8;

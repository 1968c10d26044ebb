import type { Code, MentionType } from '../../../src/domain/concept.ts';

/** One source's record of a thing, before the sources are merged. */
export interface Entry {
  /** MESH:D005221, HP:0012378, MONDO:0002050 */
  readonly id: string;
  readonly name: string;
  readonly synonyms: readonly string[];
  readonly type: MentionType;
  /** Whether its names are mentions wherever they stand. Those of "water" or "attitude" only code a mention. */
  readonly isClinical: boolean;
  readonly parentIds: readonly string[];
  /** Entries of other sources that this source holds to be the same thing. */
  readonly sameAs: readonly string[];
  /** Codes of the systems that are not merged: ICD-10-CM, SNOMED CT and UMLS. */
  readonly codes: readonly Code[];
}

export const sourceOf = (id: string): string => id.slice(0, id.indexOf(':'));

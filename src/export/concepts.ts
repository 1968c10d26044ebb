import type { Code, Concept, ConceptRef, MentionType } from '../domain/concept.ts';
import { reachable } from '../terminology/hierarchy.ts';
import type { ExportSettings } from './writer.ts';

type Concepts = ExportSettings['terminology'];

/** A mention's type, or one of the two kinds of treatment that other systems keep apart. */
export type ConceptClass = MentionType | 'DRUG' | 'PROCEDURE';

/** The narrower come first. */
export const BIOLINK_CLASSES: Readonly<Record<ConceptClass, string>> = {
  DRUG: 'ChemicalEntity',
  PROCEDURE: 'Procedure',
  TREATMENT: 'Treatment',
  DISEASE: 'Disease',
  SYMPTOM: 'PhenotypicFeature',
  FACTOR: 'ExposureEvent',
  TEST: 'Procedure',
};

const mesh = (ids: string) => ids.split(' ').map((id) => `MESH:${id}`);

// The tops of MeSH's tree of chemicals and drugs, supplements, monoclonal antibodies, and their like in ChEBI and SNOMED CT.
const DRUG_ROOTS = new Set([
  ...mesh('D007287 D009930 D006571 D011083 D046911 D006730 D045762 D002241 D008055 D000602 D009706 D045424'),
  ...mesh('D001685 D004364 D020164 D019587 D000911 D061067'),
  ...['CHEBI:24431', 'SNOMEDCT:373873005', 'SNOMEDCT:105590001'],
]);
// Therapeutics, surgery, anesthesia, dentistry, techniques, equipment, psychiatric therapies, self-help groups, human activities.
const PROCEDURE_ROOTS = new Set([
  ...mesh('D013812 D013514 D000760 D003813 D008919 D004864 D011613 D013000 D012657 D006802'),
  ...['MAXO:0000001', 'SNOMEDCT:71388002'],
]);

export const curieOf = ({ system, code }: Code): string => `${system}:${code}`;

/** A local concept, or one that the terminology has since lost, is only its id and name. */
export const lookUp = (concepts: Concepts, { id, name }: ConceptRef): Concept =>
  concepts.concept(id) ?? { id, name, types: [], synonyms: [], codes: [], parentIds: [] };

/** Undefined where the hierarchy does not say, as for a local concept. */
export function treatmentKind(concepts: Concepts, id: string): 'DRUG' | 'PROCEDURE' | undefined {
  const lineage = [id, ...reachable(id, (child) => concepts.concept(child)?.parentIds ?? [])];
  if (lineage.some((it) => DRUG_ROOTS.has(it))) return 'DRUG';
  return lineage.some((it) => PROCEDURE_ROOTS.has(it)) ? 'PROCEDURE' : undefined;
}

export interface ExportedConcept extends Omit<Concept, 'types' | 'synonyms'> {
  readonly classes: readonly ConceptClass[];
}

/** Gathers the concepts that documents mention, to be written once each after the last document. */
export function conceptCollector(concepts: Concepts) {
  const mentioned = new Map<string, { name: string; types: MentionType[] }>();

  function describe(id: string): ExportedConcept {
    const seen = mentioned.get(id);
    const { name, types, codes, parentIds } = lookUp(concepts, { id, name: seen?.name ?? id });
    const classes: ConceptClass[] = [...new Set([...types, ...(seen?.types ?? [])])];
    const kind = classes.includes('TREATMENT') && treatmentKind(concepts, id);
    return { id, name, codes, parentIds, classes: kind ? [kind, ...classes] : classes };
  }

  return {
    add(mentions: Iterable<{ readonly concept: ConceptRef; readonly type: MentionType }>): void {
      for (const { concept, type } of mentions) {
        const seen = mentioned.get(concept.id);
        if (!seen) mentioned.set(concept.id, { name: concept.name, types: [type] });
        else if (!seen.types.includes(type)) seen.types.push(type);
      }
    },

    /** Those mentioned, then all that lies above them. */
    *withAncestors(): Iterable<ExportedConcept> {
      const ids = new Set(mentioned.keys());
      for (const id of ids) {
        const concept = describe(id);
        for (const parentId of concept.parentIds) ids.add(parentId);
        yield concept;
      }
    },
  };
}

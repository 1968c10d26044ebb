import type { CodeableConcept, Coding } from 'fhir/r4';
import { type ConceptRef, isLocal } from '../../domain/concept.ts';
import { curieOf, lookUp } from '../concepts.ts';
import { iriPart, OWN_NAMESPACE } from '../iris.ts';
import { type ExportSettings, legible } from '../writer.ts';

const SYSTEMS: ReadonlyMap<string, string> = new Map([
  ['MESH', 'https://www.nlm.nih.gov/mesh'],
  ['SNOMEDCT', 'http://snomed.info/sct'],
  ['ICD10CM', 'http://hl7.org/fhir/sid/icd-10-cm'],
  ['RXNORM', 'http://www.nlm.nih.gov/research/umls/rxnorm'],
  ['UMLS', 'http://terminology.hl7.org/CodeSystem/umls'],
  ['HP', 'http://human-phenotype-ontology.org'],
  ['MONDO', 'http://purl.obolibrary.org/obo/mondo.owl'],
]);
/** In these the prefix is part of the code. */
const PREFIXED = new Set(['HP', 'MONDO']);

/** FHIR has no empty or blank string. */
export const fhirString = (text: string | null | undefined): string | undefined =>
  legible(text ?? '')
    .replace(/\s+/g, ' ')
    .trim() || undefined;

export const hl7Code = (system: string, code: string): Coding => ({
  system: `http://terminology.hl7.org/CodeSystem/${system}`,
  code,
});

export const ownCode = (system: string, code: string): Coding => ({ system: `${OWN_NAMESPACE}${system}`, code });

export const coded = (coding: Coding): CodeableConcept => ({ coding: [coding] });

function codingOf(curie: string): Coding {
  const [prefix = '', ...rest] = curie.split(':');
  const code = fhirString(PREFIXED.has(prefix) ? curie : rest.join(':'));
  return { system: SYSTEMS.get(prefix) ?? `${OWN_NAMESPACE}concept:${iriPart(prefix)}`, code };
}

/** A coding has no display, since our name for a concept need not be its code system's. */
export function codeableConcept({ terminology }: ExportSettings, ref: ConceptRef): CodeableConcept {
  const { id, name, codes } = lookUp(terminology, ref);
  const coding = isLocal(id) ? undefined : [...new Set([id, ...codes.map(curieOf)])].map(codingOf);
  return { coding, text: fhirString(name) ?? id };
}

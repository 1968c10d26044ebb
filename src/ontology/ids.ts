import type { Code } from '../domain/concept.ts';
import { conceptIri, iriPart, OBO, OWN_NAMESPACE } from '../export/iris.ts';

/** Other sources' names for the systems that the shipped terminology uses. */
const SYSTEM_ALIASES: readonly (readonly [RegExp, string])[] = [
  [/^(MSH|MESH)$/i, 'MESH'],
  [/^(UMLS|UMLS_CUI)$/i, 'UMLS'],
  [/^(SCTID|SNOMED|SNOMED_?CT(_US.*)?)$/i, 'SNOMEDCT'],
  [/^(HP|HPO)$/i, 'HP'],
  [/^ICD-?10-?CM$/i, 'ICD10CM'],
];

const IRI_PATTERNS = [
  /^https?:\/\/purl\.obolibrary\.org\/obo\/([A-Za-z]\w*?)_([^/#_]+)$/,
  /^https?:\/\/identifiers\.org\/(\w+)[/:]([^/#]+)$/,
  /^https?:\/\/purl\.bioontology\.org\/ontology\/(\w+)\/([^/#]+)$/,
  /^https?:\/\/(snomed)\.info\/id\/(\d+)$/,
  /^https?:\/\/id\.nlm\.nih\.gov\/(mesh)\/(?:\d{4}\/)?(\w+)$/,
  /^urn:anamnesis:concept:([\w.-]+):([\w.-]+)$/,
];

export const isWebAddress = (id: string): boolean => /^https?:\/\//.test(id);

export function curie(system: string, code: string): string {
  return `${SYSTEM_ALIASES.find(([pattern]) => pattern.test(system))?.[1] ?? system}:${code}`;
}

/** One id for a thing, whether a file writes it as a CURIE or as a well-known IRI. Any other IRI is its own id. */
export function toId(written: string): string {
  for (const [index, pattern] of IRI_PATTERNS.entries()) {
    const [, system, code] = pattern.exec(written) ?? [];
    if (system) return curie(index === 1 ? system.toUpperCase() : system, code!);
  }
  const colon = written.indexOf(':');
  return colon < 0 || isWebAddress(written) ? written : curie(written.slice(0, colon), written.slice(colon + 1));
}

/** An IRI's code is its last part, in a system named after the import. */
export function codeOfId(id: string, sourceName: string): Code {
  const isCurie = id.includes(':') && !isWebAddress(id);
  const at = isCurie ? id.indexOf(':') : Math.max(id.lastIndexOf('#'), id.lastIndexOf('/'));
  return { system: isCurie ? id.slice(0, at) : sourceName.toUpperCase(), code: id.slice(at + 1) };
}

/** The IRI that the exports give, except that a prefix known to be an OBO ontology's keeps its own IRIs. */
export function iriOfId(id: string, oboPrefixes: ReadonlySet<string>): string {
  const iri = conceptIri(id, 'OBO');
  const [prefix = '', ...code] = id.split(':');
  return iri.startsWith(OWN_NAMESPACE) && oboPrefixes.has(prefix) ? `${OBO}${prefix}_${iriPart(code.join(':'))}` : iri;
}

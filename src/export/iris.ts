import type { IriStyle } from './formats.ts';

export const OBO = 'http://purl.obolibrary.org/obo/';

/** URNs, since the project owns no web address at which they could resolve. */
export const OWN_NAMESPACE = 'urn:anamnesis:';

const OBO_PREFIXES = 'CHEBI CL DOID ENVO FOODON GO HP MA MAXO MONDO MP NCIT OAE OGMS PATO PR SYMP UBERON VO'.split(' ');

const NAMESPACES: ReadonlyMap<string, string> = new Map([
  ...OBO_PREFIXES.map((prefix) => [prefix, `${OBO}${prefix}_`] as const),
  ...['MESH', 'SNOMEDCT', 'UMLS', 'HGNC', 'NCBIGENE', 'DRUGBANK'].map(
    (prefix) => [prefix, `http://identifiers.org/${prefix.toLowerCase()}/`] as const,
  ),
  ...['ICD10CM', 'RXNORM'].map((prefix) => [prefix, `http://purl.bioontology.org/ontology/${prefix}/`] as const),
]);

/** Any text as one part of an IRI. It holds no colon, so parts joined by colons cannot be confused. */
export const iriPart = (text: string): string => encodeURIComponent(text.toWellFormed());

export const collectionIri = (name: string): string => `${OWN_NAMESPACE}collection:${iriPart(name)}`;

export const documentIri = (baseIri: string, id: string): string => `${baseIri}document:${iriPart(id)}`;

/** For a concept's id, or a code as SYSTEM:CODE. A system with no public IRIs gets ours. */
export function conceptIri(id: string, style: IriStyle): string {
  const [prefix = '', ...rest] = id.split(':');
  if (/^https?:\/\//.test(id) && URL.canParse(id)) return encodeURI(id.toWellFormed()).replaceAll('%25', '%');
  const code = iriPart(rest.join(':'));
  const namespace = NAMESPACES.get(prefix.toUpperCase());
  if (!namespace) return `${OWN_NAMESPACE}concept:${iriPart(prefix)}:${code}`;
  return style === 'BIO2RDF' ? `http://bio2rdf.org/${prefix.toLowerCase()}:${code}` : namespace + code;
}

import { OBO, OWN_NAMESPACE } from '../iris.ts';
import { legible } from '../writer.ts';

export const PREFIXES = {
  an: `${OWN_NAMESPACE}vocabulary#`,
  biolink: 'https://w3id.org/biolink/vocab/',
  dcterms: 'http://purl.org/dc/terms/',
  mesh: 'http://identifiers.org/mesh/',
  oban: 'http://purl.org/oban/',
  obo: OBO,
  oio: 'http://www.geneontology.org/formats/oboInOwl#',
  ontolex: 'http://www.w3.org/ns/lemon/ontolex#',
  owl: 'http://www.w3.org/2002/07/owl#',
  rdf: 'http://www.w3.org/1999/02/22-rdf-syntax-ns#',
  rdfs: 'http://www.w3.org/2000/01/rdf-schema#',
  skos: 'http://www.w3.org/2004/02/skos/core#',
  xsd: 'http://www.w3.org/2001/XMLSchema#',
} as const;

/** A term of one of those vocabularies. */
export type Name = `${keyof typeof PREFIXES}:${string}`;

export interface Literal {
  readonly value: string;
  readonly datatype?: Name;
  readonly language?: string;
}

/** A string is a `Name` or a whole IRI, whose scheme is never one of the prefixes. */
export type Term = string | Literal;

/** A subject with all that is said of it. There are no blank nodes, so files merge and compare as plain sets. */
export interface RdfNode {
  readonly id: string;
  readonly properties: Readonly<Partial<Record<Name, Term | readonly Term[] | undefined>>>;
}

export const node = (id: string, properties: RdfNode['properties']): RdfNode => ({ id, properties });

/** The properties that have a value. */
export function propertiesOf({ properties }: RdfNode): [Name, readonly Term[]][] {
  const found: [Name, readonly Term[]][] = [];
  for (const name in properties) {
    const value = properties[name as Name];
    const terms = (Array.isArray(value) ? value : value ? [value] : []) as readonly Term[];
    if (terms.length > 0) found.push([name as Name, terms]);
  }
  return found;
}

type Optional<T> = T | null | undefined;

export const text = (value: Optional<string>): Literal | undefined => (value ? { value: legible(value) } : undefined);

// OWL 2 has no xsd:date.
export const dateTime = (value: Optional<string>): Literal | undefined =>
  value ? { value: value.replace('.000Z', 'Z'), datatype: 'xsd:dateTime' } : undefined;

// xsd:decimal has no exponent, which `String` would write for a very large or small number.
const PLAIN_DIGITS = new Intl.NumberFormat('en-US', { useGrouping: false, maximumFractionDigits: 20 });

export const decimal = (value: Optional<number>): Literal | undefined =>
  typeof value === 'number' ? { value: PLAIN_DIGITS.format(value), datatype: 'xsd:decimal' } : undefined;

/** HELPED_PARTLY as `an:HelpedPartly`. */
export const nameOf = (constant: string): Name =>
  `an:${constant.toLowerCase().replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase())}`;

const NAMESPACES = new Map<string, string>(Object.entries(PREFIXES));

export function expand(id: string): string {
  const colon = id.indexOf(':');
  const namespace = NAMESPACES.get(id.slice(0, colon));
  return namespace ? namespace + id.slice(colon + 1) : id;
}

/** The IRI as a name, where that is plain enough for every syntax. */
export function abbreviate(iri: string): string {
  for (const [prefix, namespace] of NAMESPACES)
    if (iri.startsWith(namespace) && /^\w+$/.test(iri.slice(namespace.length)))
      return `${prefix}:${iri.slice(namespace.length)}`;
  return iri;
}

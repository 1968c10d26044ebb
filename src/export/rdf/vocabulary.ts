import { EXPERIENCERS } from '../../domain/mention.ts';
import { CONCEPT_KINDS, OUTCOMES, SPAN_KINDS } from '../../domain/relation.ts';
import { BIOLINK_CLASSES } from '../concepts.ts';
import { EVIDENCE_TYPE, PROPERTIES, type Property } from '../predicates.ts';
import { type Name, nameOf, node, type RdfNode, text } from './terms.ts';

export const EVIDENCE: Name = `obo:${EVIDENCE_TYPE.replace(':', '_')}`;
export const HAS_EVIDENCE: Name = 'obo:RO_0002558';

export const propertyName = (property: Property): Name => `${PROPERTIES[property].vocabulary}:${property}`;
export const qualifierClass = (kind: string): Name => nameOf(`${kind}_QUALIFIER`);

/** What has a domain can make a file inconsistent, which is how a reasoner would catch a denial told as a fact. */
const DOMAINS: Readonly<Partial<Record<Name, Name>>> = {
  'oban:association_has_subject': 'oban:association',
  'oban:association_has_predicate': 'oban:association',
  'oban:association_has_object': 'oban:association',
  'an:subject': 'an:UnassertedStatement',
  'an:predicate': 'an:UnassertedStatement',
  'an:object': 'an:UnassertedStatement',
};

const declare = (type: Name, names: string): RdfNode[] =>
  names.split(/\s+/).map((name) => node(name, { 'rdf:type': type, 'rdfs:domain': DOMAINS[name as Name] }));

const subclass = (name: Name, parent: Name, comment?: string): RdfNode =>
  node(name, { 'rdf:type': 'owl:Class', 'rdfs:subClassOf': parent, 'rdfs:comment': text(comment) });

const members = (type: Name, constants: readonly string[]): RdfNode[] =>
  constants.map((constant) => node(nameOf(constant), { 'rdf:type': ['owl:NamedIndividual', type] }));

const predicates = Object.entries(PROPERTIES).flatMap(([property, mapping]) => {
  const same = 'ro' in mapping ? `obo:${mapping.ro}` : undefined;
  const declared = node(propertyName(property as Property), {
    'rdf:type': ['owl:ObjectProperty', 'owl:NamedIndividual'],
    'rdfs:label': text(property.replaceAll('_', ' ')),
    'owl:equivalentProperty': same,
  });
  return same ? [declared, ...declare('owl:ObjectProperty', same)] : [declared];
});

/** OWL 2 DL wants every term declared. Declaring them here, not importing them, lets a file be read offline. */
export const VOCABULARY: readonly RdfNode[] = [
  ...declare(
    'owl:Class',
    `oban:association oban:provenance ontolex:LexicalEntry ontolex:Form
     an:Document an:Qualifier an:Outcome an:Experiencer`,
  ),
  ...[...new Set(Object.values(BIOLINK_CLASSES))].flatMap((name) => declare('owl:Class', `biolink:${name}`)),
  ...Object.entries(BIOLINK_CLASSES).map(([name, parent]) => subclass(nameOf(name), `biolink:${parent}`)),
  node('an:UnassertedStatement', { 'rdf:type': 'owl:Class', 'owl:disjointWith': 'oban:association' }),
  subclass('an:NegatedStatement', 'an:UnassertedStatement', 'The text denies this relation.'),
  subclass('an:UncertainStatement', 'an:UnassertedStatement', 'The text asks about, fears or guesses this relation.'),
  ...[...SPAN_KINDS, ...CONCEPT_KINDS].map((kind) => subclass(qualifierClass(kind), 'an:Qualifier')),
  ...declare(
    'owl:ObjectProperty',
    `${Object.keys(DOMAINS).join(' ')} oban:has_provenance ${HAS_EVIDENCE} ontolex:canonicalForm ontolex:denotes
     an:outcome an:experiencer an:qualifier an:appliesTo an:concept an:document an:mentions`,
  ),
  ...declare(
    'owl:DatatypeProperty',
    'ontolex:writtenRep an:excerpt an:confidence an:text an:value an:maxValue an:unit an:modelVersion',
  ),
  ...declare(
    'owl:AnnotationProperty',
    'dcterms:identifier dcterms:source dcterms:date dcterms:creator dcterms:created oio:id oio:hasDbXref skos:closeMatch',
  ),
  ...predicates,
  ...members('an:Outcome', OUTCOMES),
  ...members('an:Experiencer', EXPERIENCERS),
  node(EVIDENCE, {
    'rdf:type': ['owl:Class', 'owl:NamedIndividual'],
    'rdfs:label': text('machine learning method evidence used in automatic assertion'),
  }),
];

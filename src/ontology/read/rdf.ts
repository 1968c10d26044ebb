import { OBO } from '../../export/iris.ts';
import { expand } from '../../export/rdf/terms.ts';
import { allOf, type Expression, some } from '../axioms.ts';
import { toId } from '../ids.ts';
import { type Draft, type DraftConcept, oneLine, type ReadSettings } from './draft.ts';
import type { SourceFile } from './source-file.ts';
import { eachTriple } from './triples.ts';

const XL = 'http://www.w3.org/2008/05/skos-xl#';

/** The predicates that are read, by the part that they play. */
const ROLES = {
  type: ['rdf:type'],
  preferred: ['skos:prefLabel', `${XL}prefLabel`],
  label: ['rdfs:label', `${XL}literalForm`],
  synonym: ['oio:hasExactSynonym', 'skos:altLabel', 'skos:hiddenLabel', `${XL}altLabel`, 'obo:IAO_0000118'],
  looseSynonym: ['oio:hasRelatedSynonym', 'oio:hasBroadSynonym', 'oio:hasNarrowSynonym'],
  description: ['obo:IAO_0000115', 'skos:definition', 'oio:hasDefinition', 'skos:scopeNote'],
  reference: ['oio:hasDbXref', 'skos:exactMatch', 'skos:closeMatch'],
  deprecated: ['owl:deprecated'],
  parent: ['rdfs:subClassOf', 'skos:broader', 'skos:broadMatch'],
  child: ['skos:narrower'],
  equivalent: ['owl:equivalentClass'],
  disjoint: ['owl:disjointWith'],
  parentProperty: ['rdfs:subPropertyOf'],
  property: ['owl:onProperty'],
  filler: ['owl:someValuesFrom'],
  conjuncts: ['owl:intersectionOf'],
  first: ['rdf:first'],
  rest: ['rdf:rest'],
} as const;
type Role = keyof typeof ROLES;

const ROLE_OF = new Map(
  Object.entries(ROLES).flatMap(([role, names]) => names.map((it) => [expand(it), role as Role])),
);
const CONCEPT_TYPES = ['owl:Class', 'rdfs:Class', 'skos:Concept'].map(expand);
const [THING, OBJECT_PROPERTY, TRANSITIVE] = ['owl:Thing', 'owl:ObjectProperty', 'owl:TransitiveProperty'].map(expand);
const [BLANK, LITERAL] = ['_:', '"'];
const MAX_EXPRESSION_PARTS = 1000;

/** Each subject's objects by role. A literal starts with a quote, and a blank node with `_:`. */
async function readGraph(file: SourceFile, settings: ReadSettings) {
  const graph = new Map<string, Partial<Record<Role, string[]>>>();
  const marked = ({ termType, value }: { termType: string; value: string }) =>
    oneLine((termType === 'Literal' ? LITERAL : termType === 'BlankNode' ? BLANK : '') + value);
  await eachTriple(file, settings, ({ subject, predicate, object }) => {
    const role = ROLE_OF.get(predicate.value);
    const language = object.termType === 'Literal' && object.language.toLowerCase().split('-')[0];
    if (!role || (language && language !== settings.language)) return;
    const key = marked(subject);
    const node = graph.get(key) ?? graph.set(key, {}).get(key)!;
    if (node[role]) node[role].push(marked(object));
    else node[role] = [marked(object)];
  });
  return graph;
}

/** OWL classes and SKOS concepts. */
export async function readRdf(file: SourceFile, draft: Draft, settings: ReadSettings): Promise<void> {
  const graph = await readGraph(file, settings);
  const objects = (subject: string | undefined, role: Role) => graph.get(subject ?? '')?.[role] ?? [];
  const isNamed = (term: string) => !term.startsWith(BLANK) && !term.startsWith(LITERAL);
  // Older OBO files and SKOS-XL put a synonym's text on a node of its own.
  const texts = (subject: string, role: Role) =>
    objects(subject, role)
      .flatMap((term) => (term.startsWith(LITERAL) ? [term] : objects(term, 'label')))
      .map((literal) => literal.slice(LITERAL.length));

  function idOf(iri: string): string {
    const id = toId(iri);
    if (iri.startsWith(OBO) && id !== iri) draft.oboPrefixes.add(id.split(':')[0]!);
    return id;
  }

  /** Undefined beyond EL. The budget ends expressions and lists that run in circles. */
  function expressionOf(term: string | undefined, budget = { left: MAX_EXPRESSION_PARTS }): Expression | undefined {
    if (!term || budget.left-- <= 0) return undefined;
    if (isNamed(term)) return term === THING ? undefined : idOf(term);
    const [property] = objects(term, 'property');
    if (property) {
      const filler = expressionOf(objects(term, 'filler')[0], budget);
      return filler && isNamed(property) ? some(idOf(property), filler) : undefined;
    }
    const parts = membersOf(term).map((member) => expressionOf(member, budget));
    return parts.length > 0 && !parts.includes(undefined) ? allOf(parts as Expression[]) : undefined;
  }

  function membersOf(intersection: string): string[] {
    const cells = new Set(objects(intersection, 'conjuncts').slice(0, 1));
    for (const cell of cells) if (cells.size <= MAX_EXPRESSION_PARTS) cells.add(objects(cell, 'rest')[0] ?? cell);
    return [...cells].flatMap((cell) => objects(cell, 'first'));
  }

  function define(concept: DraftConcept, kind: 'SubClassOf' | 'EquivalentClasses', term: string): void {
    const whole = expressionOf(term);
    if (whole) return draft.define(concept, kind, whole);
    if (term !== THING) draft.skippedAxioms++;
    // Each part of an intersection still holds of the concept.
    for (const part of membersOf(term).map((member) => expressionOf(member)))
      if (part) draft.define(concept, 'SubClassOf', part);
  }

  function readConcept(iri: string, names: readonly string[]): void {
    const concept = draft.concept(idOf(iri), 'a class');
    for (const name of names) draft.addName(concept, name);
    for (const text of texts(iri, 'synonym')) draft.add(concept, 'synonyms', text);
    for (const text of texts(iri, 'looseSynonym')) draft.add(concept, 'looseSynonyms', text);
    for (const text of texts(iri, 'description')) draft.describe(concept, text);
    for (const term of objects(iri, 'reference'))
      if (!term.startsWith(BLANK)) draft.add(concept, 'references', toId(isNamed(term) ? term : term.slice(1)));
    for (const term of objects(iri, 'parent')) define(concept, 'SubClassOf', term);
    for (const term of objects(iri, 'equivalent')) define(concept, 'EquivalentClasses', term);
    draft.skippedAxioms += objects(iri, 'disjoint').length;
  }

  function readProperty(iri: string, name: string | undefined): void {
    if (name) draft.propertyNames.set(idOf(iri), name);
    if (objects(iri, 'type').includes(TRANSITIVE!)) draft.addAxiom(['TransitiveObjectProperty', idOf(iri)]);
    for (const parent of objects(iri, 'parentProperty').filter(isNamed))
      draft.addAxiom(['SubObjectPropertyOf', idOf(iri), idOf(parent)]);
  }

  for (const [iri, { type = [], preferred }] of graph) {
    if (!isNamed(iri) || iri === THING || texts(iri, 'deprecated').some((it) => it === 'true' || it === '1')) continue;
    const names = [...texts(iri, 'preferred'), ...texts(iri, 'label')];
    if (type.includes(OBJECT_PROPERTY!) || type.includes(TRANSITIVE!)) readProperty(iri, names[0]);
    else if (type.some((it) => CONCEPT_TYPES.includes(it)) || (preferred && type.length === 0)) readConcept(iri, names);
  }
  for (const [iri, { child = [] }] of graph)
    for (const concept of child.map((it) => draft.concepts.get(idOf(it))))
      if (concept && isNamed(iri)) draft.add(concept, 'parentIds', idOf(iri));
}

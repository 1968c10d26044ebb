import { PREFIXES } from '../../export/rdf/terms.ts';
import { legible } from '../../export/writer.ts';
import type { Axiom, Expression } from '../axioms.ts';
import { iriOfId } from '../ids.ts';
import type { Module } from './extract-module.ts';

const PREDICATES = {
  SubClassOf: 'rdfs:subClassOf',
  EquivalentClasses: 'owl:equivalentClass',
  SubObjectPropertyOf: 'rdfs:subPropertyOf',
} as const;

/** A module as an OWL 2 EL ontology in Turtle. */
export function moduleAsTurtle({ names, properties, axioms, oboPrefixes }: Module, ontologyIri: string): string {
  function term(expression: Expression): string {
    if (typeof expression === 'string') return `<${iriOfId(expression, oboPrefixes)}>`;
    const parts = (expression.slice(1) as Expression[]).map(term);
    return expression[0] === 'ObjectSomeValuesFrom'
      ? `[ a owl:Restriction ; owl:onProperty ${parts[0]} ; owl:someValuesFrom ${parts[1]} ]`
      : `[ a owl:Class ; owl:intersectionOf ( ${parts.join(' ')} ) ]`;
  }
  const statement = (axiom: Axiom) =>
    axiom[0] === 'TransitiveObjectProperty'
      ? `${term(axiom[1])} a owl:TransitiveProperty .`
      : `${term(axiom[1])} ${PREDICATES[axiom[0]]} ${term(axiom[2])} .`;
  const declaration = ([id, name]: [string, string | undefined]) =>
    `${term(id)} a ${properties.has(id) ? 'owl:ObjectProperty' : 'owl:Class'}` +
    (name ? ` ; rdfs:label ${JSON.stringify(legible(name))} .` : ' .');

  const blocks = [
    (['owl', 'rdfs'] as const).map((prefix) => `@prefix ${prefix}: <${PREFIXES[prefix]}> .`),
    [`<${ontologyIri}> a owl:Ontology .`],
    Array.from(names, declaration),
    axioms.map(statement),
  ];
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

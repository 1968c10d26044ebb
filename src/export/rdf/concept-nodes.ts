import { createHash } from 'node:crypto';
import type { Mention } from '../../domain/mention.ts';
import { curieOf, type ExportedConcept } from '../concepts.ts';
import type { IriStyle } from '../formats.ts';
import { conceptIri } from '../iris.ts';
import { type ExportSettings, legible } from '../writer.ts';
import { abbreviate, nameOf, node, type RdfNode, text } from './terms.ts';

export const conceptTerm = (id: string, style: IriStyle): string => abbreviate(conceptIri(id, style));

/** A class for the hierarchy and, as OBAN has it, also an individual that associations point to. */
export function conceptNode({ id, name, classes, codes, parentIds }: ExportedConcept, style: IriStyle): RdfNode {
  const others = codes.map(curieOf).filter((curie) => curie !== id);
  return node(conceptTerm(id, style), {
    'rdf:type': ['owl:Class', 'owl:NamedIndividual', ...classes.map(nameOf)],
    'rdfs:label': text(name),
    'oio:id': text(id),
    'oio:hasDbXref': others.map((value) => ({ value: legible(value) })),
    'skos:closeMatch': others.map((curie) => conceptTerm(curie, style)),
    'rdfs:subClassOf': parentIds.map((parentId) => conceptTerm(parentId, style)),
  });
}

/** Forgetting only repeats triples, which a graph takes as one, and it keeps memory flat. */
const MAX_REMEMBERED = 100_000;

/** Gives the OntoLex entries of the words in some mentions that it has not given yet. */
export function lexicon({ baseIri, iris }: ExportSettings) {
  const written = new Set<string>();
  return (mentions: readonly Mention[]): RdfNode[] =>
    mentions.flatMap(({ text: words, concept }) => {
      const form = legible(words).normalize().toLowerCase().replace(/\s+/g, ' ');
      const key = `${concept.id}\n${form}`;
      if (!form || written.has(key)) return [];
      if (written.size === MAX_REMEMBERED) written.clear();
      written.add(key);
      const entry = `${baseIri}entry:${createHash('sha256').update(form).digest('hex').slice(0, 20)}`;
      return [
        node(entry, {
          'rdf:type': 'ontolex:LexicalEntry',
          'ontolex:canonicalForm': `${entry}:form`,
          'ontolex:denotes': conceptTerm(concept.id, iris),
        }),
        node(`${entry}:form`, { 'rdf:type': 'ontolex:Form', 'ontolex:writtenRep': { value: form, language: 'en' } }),
      ];
    });
}

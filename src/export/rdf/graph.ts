import { conceptCollector } from '../concepts.ts';
import type { ExportDocument } from '../export-document.ts';
import type { ExportSettings, Writer } from '../writer.ts';
import { conceptNode, lexicon } from './concept-nodes.ts';
import { documentNodes } from './statements.ts';
import type { Syntax } from './syntaxes.ts';
import { dateTime, node, type RdfNode } from './terms.ts';
import { VOCABULARY } from './vocabulary.ts';

export type Collector = ReturnType<typeof conceptCollector>;

/** What some documents say, and their words, a document at a time. The concepts that they use go to the collector. */
export async function* collectionNodes(
  documents: AsyncIterable<ExportDocument>,
  settings: ExportSettings,
  concepts: Collector,
): AsyncIterable<RdfNode[]> {
  const newEntries = lexicon(settings);
  for await (const document of documents) {
    concepts.add(document.mentions);
    yield [...documentNodes(document, settings), ...newEntries(document.mentions)];
  }
}

export const rdfWriter = (syntax: Syntax): Writer =>
  async function* (documents, settings) {
    const { baseIri, requestedAt, terminology, iris } = settings;
    const following = (nodes: readonly RdfNode[]) => nodes.map((it) => syntax.separator + syntax.node(it)).join('');
    const ontology = node(`${baseIri}ontology`, {
      'rdf:type': 'owl:Ontology',
      'dcterms:created': dateTime(requestedAt),
    });
    const concepts = conceptCollector(terminology);

    yield [0, syntax.head + syntax.node(ontology) + following(VOCABULARY)];
    for await (const nodes of collectionNodes(documents, settings, concepts)) yield [0, following(nodes)];
    for (const concept of concepts.withAncestors()) yield [0, following([conceptNode(concept, iris)])];
    yield [0, syntax.tail];
  };

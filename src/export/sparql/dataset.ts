import type { Collection } from '../../graph/collections.ts';
import { allDocuments } from '../../graph/read-documents.ts';
import type { Table } from '../../graph/table.ts';
import type { Terminology } from '../../terminology/terminology.ts';
import { conceptCollector } from '../concepts.ts';
import { toExportDocument } from '../export-document.ts';
import { collectionIri, OWN_NAMESPACE } from '../iris.ts';
import { conceptNode } from '../rdf/concept-nodes.ts';
import { collectionNodes } from '../rdf/graph.ts';
import { TURTLE } from '../rdf/syntaxes.ts';
import type { RdfNode } from '../rdf/terms.ts';
import { VOCABULARY } from '../rdf/vocabulary.ts';
import { extractedOf } from '../stored-documents.ts';
import type { Dataset } from './engine.ts';

const TERMINOLOGY_GRAPH = `${OWN_NAMESPACE}terminology`;
const BATCH_CHARACTERS = 250_000;

async function* inBatches(graph: string, groups: AsyncIterable<readonly RdfNode[]> | Iterable<readonly RdfNode[]>) {
  let load = TURTLE.head;
  for await (const nodes of groups) {
    for (const node of nodes) load += TURTLE.node(node);
    if (load.length < BATCH_CHARACTERS) continue;
    yield { graph, load };
    load = TURTLE.head;
  }
  yield { graph, load };
}

/**
 * The triples of the RDF export: a named graph for each collection, and one for the concepts that they share. No
 * triple is in two graphs, or their union would give its rows twice.
 */
export function datasetOf(table: Table, terminology: Terminology, collections: readonly Collection[]): Dataset {
  async function* documentsOf(collection: Collection) {
    for await (const stored of allDocuments(table, collection)) {
      const document = extractedOf(stored);
      if (document) yield toExportDocument(document);
    }
  }

  async function* read() {
    const concepts = conceptCollector(terminology);
    for (const collection of collections) {
      const graph = collectionIri(collection.name);
      const settings = { terminology, iris: 'OBO', baseIri: `${graph}:`, requestedAt: '' } as const;
      yield* inBatches(graph, collectionNodes(documentsOf(collection), settings, concepts));
    }
    const described = Array.from(concepts.withAncestors(), (concept) => [conceptNode(concept, 'OBO')]);
    yield* inBatches(TERMINOLOGY_GRAPH, [VOCABULARY, ...described]);
  }

  const versions = collections.map(({ tenant, id, version }) => `${tenant}/${id}/${version}`).sort();
  return { key: JSON.stringify([terminology.version, versions]), read };
}

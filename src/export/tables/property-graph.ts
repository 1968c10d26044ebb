import type { Relation } from '../../domain/relation.ts';
import { BIOLINK_CLASSES, conceptCollector, curieOf, type ExportedConcept } from '../concepts.ts';
import { excerptOf, type ExportDocument, isAsserted } from '../export-document.ts';
import { iriPart, OWN_NAMESPACE } from '../iris.ts';
import { EVIDENCE_TYPE, PROPERTIES, propertyOf } from '../predicates.ts';
import { statementIri } from '../rdf/statements.ts';
import { nameOf } from '../rdf/terms.ts';
import type { Writer } from '../writer.ts';
import { CONTEXT_COLUMNS, contextCells, listCell } from './context-columns.ts';
import { type Cell, csvRow, tsvRow } from './rows.ts';

/** A tool's columns. An edge row is its `edge` cells, then `detailsOf`. */
interface Dialect {
  row(cells: readonly Cell[]): string;
  readonly nodeColumns: readonly string[];
  node(concept: ExportedConcept): Cell[];
  readonly edgeColumns: readonly string[];
  edge(id: string, relation: Relation): Cell[];
  isA(id: string, childId: string, parentId: string): Cell[];
}

const [NODES, EDGES] = [0, 1];

const detailColumns = (confidence: string, date: string) => [
  ...['outcome', 'experiencer', confidence, ...CONTEXT_COLUMNS],
  ...['supporting_text', 'document_id', 'document_source', date],
];

const detailsOf = (document: ExportDocument, relation: Relation): Cell[] => [
  ...[relation.outcome, relation.experiencer, relation.confidence, ...contextCells(relation)],
  ...[excerptOf(document, relation), document.id, document.source, document.date],
];

const codesOf = ({ id, codes }: ExportedConcept) => listCell(codes.map(curieOf).filter((curie) => curie !== id));

const KGX: Dialect = {
  row: tsvRow,
  nodeColumns: ['id', 'category', 'name', 'xref', 'provided_by'],
  node(concept) {
    const categories = concept.classes.map((name) => `biolink:${BIOLINK_CLASSES[name]}`);
    return [concept.id, listCell(categories) || 'biolink:NamedThing', concept.name, codesOf(concept), 'anamnesis'];
  },
  edgeColumns: [
    ...['id', 'subject', 'predicate', 'object', 'knowledge_level', 'agent_type', 'primary_knowledge_source'],
    ...['original_predicate', 'has_evidence', ...detailColumns('confidence', 'document_date')],
  ],
  edge(id, relation) {
    const property = propertyOf(relation);
    // KGX admits Biolink's predicates only.
    const predicate = PROPERTIES[property].vocabulary === 'biolink' ? property : 'related_to';
    return [
      ...[id, relation.subject.id, `biolink:${predicate}`, relation.object.id],
      ...['observation', 'text_mining_agent', 'anamnesis', `anamnesis:${property}`, EVIDENCE_TYPE],
    ];
  },
  isA: (id, child, parent) => [id, child, 'biolink:subclass_of', parent, 'not_provided', 'not_provided', 'anamnesis'],
};

const NEO4J: Dialect = {
  row: csvRow,
  nodeColumns: ['id:ID', ':LABEL', 'name', 'codes:string[]'],
  node(concept) {
    const labels = concept.classes.map((name) => nameOf(name).slice('an:'.length));
    return [concept.id, listCell(['Concept', ...labels]), concept.name, codesOf(concept)];
  },
  edgeColumns: ['id', ':START_ID', ':TYPE', ':END_ID', ...detailColumns('confidence:double', 'document_date:datetime')],
  edge: (id, relation) => [id, relation.subject.id, propertyOf(relation).toUpperCase(), relation.object.id],
  isA: (id, child, parent) => [id, child, 'SUBCLASS_OF', parent],
};

/** An edge reads as a fact, so only asserted relations become one. */
const tablesWriter = (dialect: Dialect): Writer =>
  async function* (documents, { terminology, baseIri }) {
    const edgeRow = (cells: readonly Cell[]) => dialect.row(dialect.edgeColumns.map((_, column) => cells[column]));
    const concepts = conceptCollector(terminology);

    yield [EDGES, dialect.row(dialect.edgeColumns)];
    for await (const document of documents) {
      concepts.add(document.mentions);
      const rows = document.relations.map((relation, place) => {
        if (!isAsserted(relation)) return '';
        const id = statementIri(baseIri, document.id, place);
        return edgeRow([...dialect.edge(id, relation), ...detailsOf(document, relation)]);
      });
      yield [EDGES, rows.join('')];
    }

    yield [NODES, dialect.row(dialect.nodeColumns)];
    for (const concept of concepts.withAncestors()) {
      yield [NODES, dialect.row(dialect.node(concept))];
      for (const parentId of concept.parentIds) {
        const id = `${OWN_NAMESPACE}is-a:${iriPart(concept.id)}:${iriPart(parentId)}`;
        yield [EDGES, edgeRow(dialect.isA(id, concept.id, parentId))];
      }
    }
  };

export const writeKgx = tablesWriter(KGX);
export const writeNeo4j = tablesWriter(NEO4J);

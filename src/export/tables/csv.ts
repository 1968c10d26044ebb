import { excerptOf } from '../export-document.ts';
import type { Writer } from '../writer.ts';
import { CONTEXT_COLUMNS, contextCells } from './context-columns.ts';
import { csvRow } from './rows.ts';

// Without it, Excel reads the file in the machine's own code page.
const BYTE_ORDER_MARK = '\ufeff';

const COLUMNS = [
  ...['document_id', 'subject_id', 'subject', 'subject_type', 'predicate', 'object_id', 'object', 'object_type'],
  ...['negated', 'uncertain', 'outcome', 'experiencer', 'category', 'confidence'],
  ...CONTEXT_COLUMNS,
  ...['excerpt', 'source', 'date', 'author'],
];

/** A relation a row. */
export const writeCsv: Writer = async function* (documents) {
  yield [0, BYTE_ORDER_MARK + csvRow(COLUMNS)];
  for await (const document of documents) {
    const rows = document.relations.map((relation) => {
      const { subject, subjectMention, predicate, object, objectMention } = relation;
      const { negated, uncertain, outcome, experiencer, category, confidence } = relation;
      return csvRow([
        ...[document.id, subject.id, subject.name, subjectMention.type, predicate],
        ...[object.id, object.name, objectMention.type],
        ...[negated, uncertain, outcome, experiencer, category, confidence],
        ...contextCells(relation),
        ...[excerptOf(document, relation), document.source, document.date, document.author],
      ]);
    });
    yield [0, rows.join('')];
  }
};

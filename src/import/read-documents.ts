import { AnamnesisError } from '../domain/errors.ts';
import { checkTextLength } from '../domain/text-limit.ts';
import { fieldNamed, foldName, namedColumns } from './columns.ts';
import { formatOfName, isGzipped, type ReadOptions } from './options.ts';
import { badInput, type BadRow, type Row } from './row.ts';
import { decode, gunzip, peek, type Bytes } from './streams.ts';
import { HEADER_ROWS, readHeaderNames, readTables, type Table } from './table.ts';
import { toDocument, type ImportedDocument } from './to-document.ts';

export interface InputFile {
  /** Gives the format, and is the id of a text file's document. */
  readonly name: string;
  readonly bytes: Bytes;
}

export interface GoodRow {
  readonly place: string;
  readonly document: ImportedDocument;
}

async function readText(chunks: AsyncIterable<string>): Promise<string> {
  let text = '';
  for await (const chunk of chunks) checkTextLength((text += chunk));
  return text;
}

type Content = { text: string } | { rows: AsyncIterable<Row | BadRow> } | { tables: AsyncIterable<Table> };

async function openContent(file: InputFile, options: ReadOptions): Promise<Content> {
  const bytes = isGzipped(file.name) ? gunzip(file.bytes) : file.bytes;
  const chunks = decode(bytes, options.encoding);
  const format = options.format ?? formatOfName(file.name);
  switch (format) {
    case 'text':
      return { text: await readText(chunks) };
    case 'json':
    case 'jsonl':
      return { rows: (await import('./json.ts')).readJson(chunks, format, options) };
    case 'csv':
    case 'tsv':
      return { tables: (await import('./delimited.ts')).readDelimited(chunks, options) };
    case 'xlsx':
      return { tables: (await import('./xlsx.ts')).readXlsx(bytes, options) };
    case undefined:
      throw badInput('The name does not end in .txt, .jsonl, .json, .csv, .tsv or .xlsx. Give --input-format.');
  }
}

function tryDocument(row: Row, options: ReadOptions): GoodRow | BadRow {
  try {
    return { place: row.place, document: toDocument(row, options) };
  } catch (error) {
    if (error instanceof AnamnesisError) return { place: row.place, problem: error.message };
    throw error;
  }
}

/**
 * A file's documents, streamed. A bad row comes as a value and costs no other row; a fault of the whole file is thrown
 * as an AnamnesisError. Neither quotes the file.
 */
export async function* readDocuments(file: InputFile, options: ReadOptions = {}): AsyncIterable<GoodRow | BadRow> {
  const content = await openContent(file, options);
  if ('text' in content) {
    yield { place: '', document: { id: file.name.replace(/\.gz$/i, '').normalize(), text: content.text } };
    return;
  }

  // JSON has no header, so a misspelled column shows only when no row has had it.
  let unseen: string[] | undefined;
  for await (const row of 'rows' in content ? content.rows : readTables(content.tables, options)) {
    if ('fields' in row)
      unseen = (unseen ?? namedColumns(options)).filter((name) => fieldNamed(row.fields, foldName(name)) === undefined);
    yield 'fields' in row ? tryDocument(row, options) : row;
  }
  if (unseen?.length) throw badInput(`No column is named "${unseen[0]}".`);
}

/** The names to choose columns from. A text file has none. */
export async function readColumnNames(file: InputFile, options: ReadOptions = {}): Promise<string[]> {
  const content = await openContent(file, options);
  if ('text' in content) return [];
  if ('tables' in content) return readHeaderNames(content.tables, options);
  const [head] = await peek(content.rows, ({ length }) => length >= HEADER_ROWS);
  return [...new Set(head.flatMap((row) => ('fields' in row ? Object.keys(row.fields) : [])))];
}

import { foldName, knownNames, namedColumns, namesFor, textNames, whyNoText } from './columns.ts';
import type { ReadOptions } from './options.ts';
import { badInput, type BadRow, type Row } from './row.ts';
import { peek } from './streams.ts';

/** A table's row before its header is known. */
export interface CellRow {
  readonly place: string;
  readonly cells: readonly string[];
}

export interface Table {
  readonly rows: AsyncIterable<CellRow | BadRow>;
  /** Whether a stray separator moves the cells after it, as it does in CSV. */
  readonly cellsCanShift: boolean;
}

/** How far down a header is looked for. */
export const HEADER_ROWS = 30;

export interface Header {
  readonly index: number;
  readonly names: readonly string[];
  /** How many of its names mean something to us. */
  readonly score: number;
}

const countFilled = (cells: readonly string[]): number => cells.filter((cell) => cell.trim() !== '').length;

/** The row that best names the columns, below any title or export details. */
export function findHeader(rows: readonly (CellRow | BadRow)[], options: ReadOptions): Header | undefined {
  const known = knownNames(options);
  const textColumns = namesFor('text', options);
  let best: Header | undefined;
  let widestAbove = 0;
  for (const [index, row] of rows.entries()) {
    if (!('cells' in row)) continue;
    const names = row.cells.map(foldName);
    const score = new Set(names.filter((name) => known.has(name))).size;
    const width = countFilled(names);
    // A lone "review" under a row as wide as its own is a value, not a name.
    const isHeading = width > widestAbove || score > 1 || Boolean(options.columns?.text);
    if (isHeading && score > (best?.score ?? 0) && names.some((name) => textColumns.includes(name)))
      best = { index, names, score };
    widestAbove = Math.max(widestAbove, width);
  }
  return best;
}

/** Where no name is known: the first row that is as full as most, and has more than one cell. */
export function guessHeader(rows: readonly (CellRow | BadRow)[]): Header | undefined {
  const widths = rows.map((row) => ('cells' in row ? countFilled(row.cells) : 0));
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1] ?? 0;
  const index = widths.findIndex((width) => width >= Math.max(usual, 2));
  const row = rows[index];
  return row && 'cells' in row ? { index, names: row.cells.map(foldName), score: 0 } : undefined;
}

function checkHeader({ names }: Header, options: ReadOptions): void {
  const texts = textNames((name) => names.includes(name), options);
  if (texts.length !== 1) throw badInput(whyNoText(texts, options));
  for (const name of namedColumns(options))
    if (!names.includes(foldName(name))) throw badInput(`No column is named "${name}".`);
  for (const name of knownNames(options))
    if (names.indexOf(name) !== names.lastIndexOf(name)) throw badInput(`Two columns are named "${name}". Rename one.`);
}

async function* withoutEmptyRows(rows: AsyncIterable<CellRow | BadRow>): AsyncIterable<CellRow | BadRow> {
  for await (const row of rows) if (!('cells' in row) || countFilled(row.cells) > 0) yield row;
}

/**
 * Whether a stray separator has moved a row's cells. Where the last column is empty, none lands past the header, and
 * the row is only longer than most. Some programs end every row with a separator.
 */
function shiftTest(head: readonly (CellRow | BadRow)[], { index, names }: Header, options: ReadOptions) {
  const lengths = head.slice(index + 1).map((row) => ('cells' in row ? row.cells.length : 0));
  const usual = Math.max(names.length, lengths.toSorted((a, b) => a - b)[(lengths.length - 1) >> 1] ?? 0);
  const afterText = names.indexOf(textNames((name) => names.includes(name), options)[0]!) + 1;
  return (cells: readonly string[]) => countFilled(cells.slice(cells.length > usual ? afterText : names.length)) > 0;
}

async function* underHeader(
  rows: AsyncIterable<CellRow | BadRow>,
  { index, names }: Header,
  isShifted: (cells: readonly string[]) => boolean,
  known: ReadonlySet<string>,
): AsyncIterable<Row | BadRow> {
  const wanted = [...names.entries()].filter(([, name]) => known.has(name));
  let seen = 0;
  for await (const row of rows) {
    if (seen++ <= index) continue;
    if (!('cells' in row)) yield row;
    else if (isShifted(row.cells))
      yield {
        place: row.place,
        problem: `It has ${row.cells.length} cells and the header has ${names.length}. Put quotes around a text that holds the separator.`,
      };
    // Files that were joined end to end repeat their header.
    else if (!names.every((name, at) => name === foldName(row.cells[at] ?? '')))
      yield {
        place: row.place,
        fields: Object.fromEntries(wanted.map(([at, name]) => [name, row.cells[at]?.trim() ?? ''])),
      };
  }
}

const peekRows = ({ rows }: Table) => peek(withoutEmptyRows(rows), ({ length }) => length >= HEADER_ROWS);

/** The rows of each table that has a text column. */
export async function* readTables(tables: AsyncIterable<Table>, options: ReadOptions): AsyncIterable<Row | BadRow> {
  let found = false;
  for await (const table of tables) {
    const [head, all] = await peekRows(table);
    const header = findHeader(head, options);
    if (!header) continue;
    checkHeader(header, options);
    found = true;
    const isShifted = table.cellsCanShift ? shiftTest(head, header, options) : () => false;
    yield* underHeader(all, header, isShifted, knownNames(options));
  }
  if (!found) throw badInput(whyNoText([], options));
}

/** The column names, as written, of the first table with a text column, or else of the first table. */
export async function readHeaderNames(tables: AsyncIterable<Table>, options: ReadOptions): Promise<string[]> {
  const namesOf = (row?: CellRow | BadRow) =>
    row && 'cells' in row ? row.cells.map((it) => it.trim()).filter(Boolean) : [];
  let guessed: string[] = [];
  for await (const table of tables) {
    const [head] = await peekRows(table);
    const header = findHeader(head, options);
    if (header) return namesOf(head[header.index]);
    if (guessed.length === 0) guessed = namesOf(head[guessHeader(head)?.index ?? 0]);
  }
  return guessed;
}

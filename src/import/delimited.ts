import { CsvError, parse } from 'csv-parse/sync';
import type { ReadOptions } from './options.ts';
import { badInput, type BadRow } from './row.ts';
import { LINE_TOO_LONG, MAX_RECORD_CHARACTERS, peek, splitLines } from './streams.ts';
import { findHeader, guessHeader, HEADER_ROWS, type CellRow, type Table } from './table.ts';

// The first is in no text, so a file of one column keeps its commas.
const DELIMITERS = ['\x1f', ',', ';', '\t', '|'];
const MAX_MULTILINE_CELLS = 20;

/** A record's cells, or undefined while one of its quotes is open. */
function parseRecord(record: string, delimiter: string): string[] | undefined {
  if (!record.includes('"')) return record.split(delimiter);
  try {
    return parse(record, { delimiter, record_delimiter: '\r', relax_quotes: true, ltrim: true })[0] ?? [];
  } catch (error) {
    // The parser's messages quote the record, so none is passed on.
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

/** What a line does to a quoted cell that began above it. */
function effectOnOpenCell(line: string, delimiter: string): 'continues' | 'closes' | 'breaks' {
  const single = line.replaceAll('""', '');
  const quote = single.indexOf('"');
  if (quote < 0) return 'continues';
  return quote === single.length - 1 || single[quote + 1] === delimiter ? 'closes' : 'breaks';
}

/**
 * Records are gathered line by line, because a streaming parser cannot go back: one quote that is never closed would
 * swallow the rows below it. Here it costs only its own row.
 */
async function* readRecords(lines: AsyncIterable<string | null>, delimiter: string): AsyncIterable<CellRow | BadRow> {
  const iterator = lines[Symbol.asyncIterator]();
  const putBack: IteratorResult<string | null>[] = [];
  const take = async () => putBack.pop() ?? (await iterator.next());

  async function finishRecord(first: string): Promise<string[] | undefined> {
    const taken: IteratorResult<string | null>[] = [];
    let record = first;
    for (let closed = 0; closed < MAX_MULTILINE_CELLS && record.length <= MAX_RECORD_CHARACTERS;) {
      const line = await take();
      taken.push(line);
      if (line.done || line.value === null) break;
      record += `\n${line.value}`;
      const effect = effectOnOpenCell(line.value, delimiter);
      if (effect === 'breaks') break;
      if (effect === 'continues') continue;
      const cells = parseRecord(record, delimiter);
      if (cells) return cells;
      closed++;
    }
    while (taken.length > 0) putBack.push(taken.pop()!);
    return undefined;
  }

  try {
    for (let line = await take(), number = 1; !line.done; line = await take(), number++) {
      const place = `row ${number}`;
      if (line.value === null) {
        yield { place, problem: LINE_TOO_LONG };
        continue;
      }
      const cells = parseRecord(line.value, delimiter) ?? (await finishRecord(line.value));
      yield cells ? { place, cells } : { place, problem: 'A quote opens a cell and is never closed.' };
    }
  } finally {
    await iterator.return?.();
  }
}

/** The separator that makes the best header of the first lines. */
function findDelimiter(lines: readonly (string | null)[], options: ReadOptions): string {
  const fits = DELIMITERS.map((delimiter) => {
    const rows = lines.map((line) => ({ place: '', cells: parseRecord(line ?? '', delimiter) ?? [] }));
    const header = findHeader(rows, options) ?? guessHeader(rows);
    return {
      delimiter,
      score: header?.score ?? 0,
      index: header?.index ?? lines.length,
      width: header?.names.length ?? 0,
    };
  });
  return fits.sort((a, b) => b.score - a.score || a.index - b.index || b.width - a.width)[0]!.delimiter;
}

/** CSV and TSV alike: spreadsheets save either with any separator. */
export async function* readDelimited(chunks: AsyncIterable<string>, options: ReadOptions): AsyncIterable<Table> {
  const [head, lines] = await peek(splitLines(chunks), ({ length }) => length >= HEADER_ROWS);
  if (head.length === 0) throw badInput('The file is empty.');
  yield { rows: readRecords(lines, findDelimiter(head, options)), cellsCanShift: true };
}

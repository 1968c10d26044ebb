import { legible } from '../writer.ts';

export type Cell = string | number | boolean | null | undefined;

// A spreadsheet runs a cell that starts with one of these, after any spaces or quotes and in full width too.
const FORMULA = /^[\s"]*[=+\-@＝＋－＠]/;
// Where the list separator is a semicolon, a spreadsheet starts a cell there, whatever the quotes say.
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/g;

/** One line of text that a spreadsheet shows and does not run. */
function inert(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const line = legible(cell)
    .replace(/[\t\n\r\u2028\u2029]+/g, ' ')
    .replace(FORMULA_AFTER_SEMICOLON, ";'");
  return FORMULA.test(line) ? `'${line}` : line;
}

const quoted = (cell: string): string => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** RFC 4180. */
export const csvRow = (cells: readonly Cell[]): string => `${cells.map((cell) => quoted(inert(cell))).join(',')}\r\n`;

/** KGX reads no quoting, while a spreadsheet would: so no cell starts with a quotation mark. */
export const tsvRow = (cells: readonly Cell[]): string =>
  `${cells.map((cell) => inert(cell).replace(/^"/, '\'"')).join('\t')}\n`;

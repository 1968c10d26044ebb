import { posix } from 'node:path';
import { foldName } from './columns.ts';
import type { ReadOptions } from './options.ts';
import { badInput } from './row.ts';
import type { Bytes } from './streams.ts';
import type { CellRow, Table } from './table.ts';
import { openPackage, type ReadPart, type XmlElement } from './xlsx-package.ts';

interface Workbook {
  readonly sheets: readonly { name: string; path: string; hidden: boolean }[];
  readonly strings: readonly string[];
  /** For each cell style, whether it shows a number as a date. */
  readonly dateStyles: readonly boolean[];
  /** The time of day number 0. */
  readonly epoch: number;
}

const DAY = 86_400_000;
const MAX_COLUMNS = 16_384;
/** ECMA-376 part 1, 18.8.30: the built-in formats that show a day. */
const DATE_FORMAT_IDS = ['14', '15', '16', '17', '22'];

/** Excel writes what XML cannot hold as _x000D_. */
const unescapeCell = (text: string): string =>
  text
    .replace(/_x([0-9a-f]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/\r\n?/g, '\n');

/** A run of a string, but not its phonetic guide. */
const isRun = ({ name, parent }: XmlElement): boolean => name === 't' && parent !== 'rPh';

async function readWorkbook(readPart: ReadPart): Promise<Workbook> {
  async function elementsOf(path: string): Promise<XmlElement[]> {
    const batches = [];
    for await (const batch of readPart(path)) batches.push(batch);
    return batches.flat();
  }
  const attributesOf = (elements: XmlElement[], name: string, parent: string) =>
    elements.filter((element) => element.name === name && element.parent === parent).map((it) => it.attributes);

  const links = attributesOf(await elementsOf('xl/_rels/workbook.xml.rels'), 'Relationship', 'Relationships');
  const pathOf = (link?: Readonly<Record<string, string>>) => posix.resolve('/xl', link?.Target ?? '').slice(1);
  const partOfType = (type: string) => pathOf(links.find((link) => link.Type?.endsWith(type)));

  const book = await elementsOf('xl/workbook.xml');
  const sheets = attributesOf(book, 'sheet', 'sheets').map((sheet) => {
    const linkId = Object.entries(sheet).find(([name]) => name.endsWith(':id'))?.[1];
    const hidden = (sheet.state ?? 'visible') !== 'visible';
    return { name: sheet.name ?? '', path: pathOf(links.find(({ Id }) => Id === linkId)), hidden };
  });
  const from1904 = ['1', 'true'].includes(attributesOf(book, 'workbookPr', 'workbook')[0]?.date1904 ?? '');

  const styles = await elementsOf(partOfType('/styles'));
  const dateFormats = new Set(DATE_FORMAT_IDS);
  for (const { numFmtId = '', formatCode = '' } of attributesOf(styles, 'numFmt', 'numFmts'))
    if (/[dy]/i.test(formatCode.replace(/"[^"]*"|\[[^\]]*\]|\\./g, ''))) dateFormats.add(numFmtId);
  const dateStyles = attributesOf(styles, 'xf', 'cellXfs').map(({ numFmtId = '' }) => dateFormats.has(numFmtId));

  const strings: string[] = [];
  let runs = '';
  for await (const batch of readPart(partOfType('/sharedStrings')))
    for (const element of batch) {
      if (isRun(element)) runs += element.text;
      if (element.name !== 'si') continue;
      strings.push(unescapeCell(runs));
      runs = '';
    }
  return { sheets, strings, dateStyles, epoch: from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30) };
}

function cellText(value: string, { t: type = 'n', s: style }: XmlElement['attributes'], workbook: Workbook): string {
  if (value === '' || type === 'e') return '';
  if (type === 's') return workbook.strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type !== 'n') return unescapeCell(value);
  if (!workbook.dateStyles[Number(style ?? 0)]) return /^\d+$/.test(value) ? value : String(Number(value));
  const date = new Date(workbook.epoch + Math.round(Number(value) * DAY));
  return Number.isNaN(date.getTime()) ? value : date.toISOString().replace(/(T00:00:00)?\.\d+Z$/, '');
}

/** "AB12" is in column 27, counting from 0. */
const columnOf = (reference: string): number =>
  [...reference.replace(/\d+$/, '')].reduce((column, letter) => column * 26 + parseInt(letter, 36) - 9, 0) - 1;

async function* readSheet(part: ReturnType<ReadPart>, workbook: Workbook, prefix: string): AsyncIterable<CellRow> {
  let cells: string[] = [];
  let value = '';
  let column = -1;
  let number = 0;
  for await (const batch of part)
    for (const element of batch) {
      const { name, attributes } = element;
      if (name === 'v' || isRun(element)) value += element.text;
      else if (name === 'c') {
        column = attributes.r ? columnOf(attributes.r) : column + 1;
        if (value !== '' && column < MAX_COLUMNS) cells[column] = cellText(value, attributes, workbook);
        value = '';
      } else if (name === 'row') {
        number = Number(attributes.r ?? number + 1);
        yield { place: `${prefix}row ${number}`, cells: Array.from(cells, (cell) => cell ?? '') };
        cells = [];
        column = -1;
      }
    }
}

export async function* readXlsx(bytes: Bytes, options: ReadOptions): AsyncIterable<Table> {
  const readPart = await openPackage(bytes);
  const workbook = await readWorkbook(readPart);
  const { sheet: wanted } = options;
  const sheets = workbook.sheets.filter(({ name, hidden }) => (wanted ? foldName(name) === foldName(wanted) : !hidden));
  if (wanted && sheets.length === 0) throw badInput(`No sheet is named "${wanted}".`);

  for (const sheet of sheets) {
    const prefix = workbook.sheets.length > 1 ? `sheet ${workbook.sheets.indexOf(sheet) + 1}, ` : '';
    yield { rows: readSheet(readPart(sheet.path), workbook, prefix), cellsCanShift: false };
  }
}

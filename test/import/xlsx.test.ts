import { expect, it } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { POSTS, read } from './read.ts';

const workbook = (sheets: Record<string, any[][]>) =>
  writeExcelFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: 'dd/mm/yyyy' }))).toBuffer();

const HEADER = ['ID', 'Title', 'Text', 'Date', 'Author'];
const FIRST = ['p1', 'Zoloft', 'It helped, but "brain zaps"; café too', new Date('2024-03-14'), 'zoë'];
const SECOND = ['p2', null, 'Two\nlines'];

it('reads a sheet with a title, empty rows, empty cells and date cells', async () => {
  expect(await read('a.xlsx', await workbook({ Posts: [['Reviews'], [], HEADER, FIRST, [], SECOND] }))).toEqual(POSTS);
});

it('reads every sheet that has a text column, or the one named', async () => {
  const file = await workbook({ About: [['Exported on Monday']], May: [HEADER, FIRST], June: [HEADER, SECOND, [3]] });
  expect(await read('a.xlsx', file)).toEqual([...POSTS, 'sheet 3, row 3: It has no text.']);
  expect(await read('a.xlsx', file, { sheet: 'may' })).toEqual([POSTS[0]]);
  await expect(read('a.xlsx', file, { sheet: 'July' })).rejects.toThrow('No sheet is named "July".');
});

it('refuses what is not a whole workbook', async () => {
  const file = await workbook({ Posts: [HEADER, FIRST] });
  await expect(read('a.xlsx', file.subarray(0, 500))).rejects.toThrow('not an xlsx workbook');
});

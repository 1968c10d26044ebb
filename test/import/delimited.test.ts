import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readColumnNames } from '../../src/import/read-documents.ts';
import { POSTS, read } from './read.ts';

const table = (separator = ',') =>
  [
    ['id', 'title', 'text', 'date', 'author'],
    ['p1', 'Zoloft', '"It helped, but ""brain zaps""; café too"', '2024-03-14', 'zoë'],
    ['p2', '', '"Two\nlines"', '', ''],
  ]
    .map((cells) => `${cells.join(separator)}\n`)
    .join('');

describe('a table as people save it', () => {
  it.each(
    Object.entries({
      clean: table(),
      semicolons: table(';'),
      tabs: table('\t'),
      'a space after each separator': table(', '),
      'a byte-order mark': `\ufeff${table()}`,
      'Windows line ends': table().replaceAll('\n', '\r\n'),
      'old Mac line ends': table().replaceAll('\n', '\r'),
      'a title and export details': `Reviews, March\nComment,exported on Monday\n\n${table()}`,
      "Excel's separator line": `sep=;\n${table(';')}`,
      'empty rows': `${table().replace('p2', '\n  \n,,,,\np2')},,,,\n\n`,
      'another letter case': table().replace('id,title,text', 'ID, Title ,TEXT'),
      'a repeated header': table().replace('p2', 'id,title,text,date,author\np2'),
      'missing values spelled out': table().replace('",,', '",N/A,NULL'),
    }),
  )('reads %s', async (_, file) => {
    expect(await read('posts.CSV', file)).toEqual(POSTS);
  });

  it('reads it gzipped, and in a named encoding', async () => {
    expect(await read('posts.tsv.gz', gzipSync(table('\t')))).toEqual(POSTS);
    expect(await read('posts.csv', Buffer.from(table(), 'latin1'), { encoding: 'windows-1252' })).toEqual(POSTS);
  });

  it('keeps the commas of a file with one column', async () => {
    expect(await read('a.csv', 'Review\nGood, mostly; yes\n')).toMatchObject([{ text: 'Good, mostly; yes' }]);
  });

  it('reads any cells back', async () => {
    const cell = fc.string({ unit: fc.constantFrom('a', '"', ',', ';', '\t', '\n', ' ', '😀') }).map((it) => `<${it}>`);
    const quote = (text: string) => `"${text.replaceAll('"', '""')}"`;
    const property = fc.asyncProperty(
      fc.array(fc.tuple(cell, cell)),
      fc.constantFrom(',', ';', '\t'),
      async (rows, separator) => {
        const lines = [['text', 'id'], ...rows].map((cells) => cells.map(quote).join(separator));
        expect(await read('a.csv', lines.join('\r\n'))).toEqual(rows.map(([text, id]) => ({ id, text })));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('columns', () => {
  it('are listed even if none is known', async () => {
    const bytes = Readable.from([Buffer.from('Export\n\nNo;Story\n1;a, b, c\n2;d, e, f\n')]);
    expect(await readColumnNames({ name: 'a.csv', bytes })).toEqual(['No', 'Story']);
  });

  it('reads those that are named, and keeps no other', async () => {
    const options = { columns: { id: 'no', text: 'story', title: 'Drug' }, metadata: ['Rating'] };
    expect(await read('a.csv', 'No,drug,Story,rating,email\n7,Prozac,Fine,9,a@example.org', options)).toEqual([
      { id: '7', text: 'Prozac\nFine', metadata: { Rating: '9' } },
    ]);
  });

  it('gives a row with no id the same one wherever it stands', async () => {
    const [a, b] = await read('a.csv', 'text\none\ntwo');
    expect(a.id).not.toBe(b.id);
    expect(await read('b.csv', 'text\ntwo\none')).toEqual([b, a]);
  });
});

describe('a bad row', () => {
  it.each([
    ['2,"never closed', 'A quote opens a cell and is never closed.'],
    ['2,one, two', 'It has 3 cells and the header has 2.'],
    ['2, ', 'It has no text.'],
    [`2,${'a'.repeat(200_001)}`, 'The text is over the limit of 200,000 characters.'],
    [`2,${'a'.repeat(4_000_001)}`, 'The line is over the limit of 4,000,000 characters.'],
  ])('is reported with its number and loses no other (%#)', async (row, problem) => {
    expect(await read('a.csv', `id,text\n1,a\n${row}\n3,b\n4,"c, d"\n`, {}, 65_536)).toEqual([
      { id: '1', text: 'a' },
      expect.stringContaining(`row 3: ${problem}`),
      { id: '3', text: 'b' },
      { id: '4', text: 'c, d' },
    ]);
  });
});

describe('a separator in a text with no quotes', () => {
  it('is reported even where the last column is empty', async () => {
    expect(await read('a.csv', 'id,text,author\n1,a,ann\n2,It helped, then it stopped,\n3,c,,\n4,d,\n5,e,')).toEqual([
      { id: '1', text: 'a', author: 'ann' },
      expect.stringContaining('row 3: It has 4 cells and the header has 3.'),
      { id: '3', text: 'c' },
      { id: '4', text: 'd' },
      { id: '5', text: 'e' },
    ]);
  });

  it('is not seen in rows that all end with one', async () => {
    expect(await read('a.csv', 'id,text,author\n1,a,ann,\n2,b,bo,')).toMatchObject([{ id: '1' }, { id: '2' }]);
  });
});

describe('a bad file', () => {
  it.each<[string, string | Buffer, string]>([
    ['a.csv', '', 'The file is empty.'],
    ['a.csv', 'kind,story\nreview,It helped\nreview,It hurt', 'Name the text column with --text-column.'],
    ['a.csv', 'review,comment\na,b', 'The text could be in review or comment.'],
    ['a.csv', 'text,Text\na,b', 'Two columns are named "text".'],
    ['a.csv', Buffer.from('text\ncafé au lait', 'latin1'), 'The file is not UTF-8 text.'],
    ['a.csv.gz', gzipSync('text\na').subarray(0, 15), 'damaged or cut short'],
    ['a.pdf', '%PDF', 'Give --input-format.'],
  ])('is refused with the cause (%#)', async (name, file, message) => {
    await expect(read(name, file)).rejects.toThrow(message);
  });
});

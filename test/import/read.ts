import { Readable } from 'node:stream';
import type { ReadOptions } from '../../src/import/options.ts';
import { readDocuments } from '../../src/import/read-documents.ts';

/** Each document, or "place: problem". Small chunks put their boundaries inside letters, quotes and line ends. */
export async function read(name: string, content: string | Buffer, options?: ReadOptions, chunkSize = 7) {
  const file = Buffer.from(content);
  const chunks = [];
  for (let at = 0; at < file.length; at += chunkSize) chunks.push(file.subarray(at, at + chunkSize));
  const results: any[] = [];
  for await (const row of readDocuments({ name, bytes: Readable.from(chunks) }, options))
    results.push('document' in row ? row.document : `${row.place}: ${row.problem}`);
  return results;
}

export const POSTS = [
  { id: 'p1', text: 'Zoloft\nIt helped, but "brain zaps"; café too', date: '2024-03-14', author: 'zoë' },
  { id: 'p2', text: 'Two\nlines' },
];

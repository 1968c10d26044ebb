import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { readPosts, writtenPostFiles } from '../../scripts/training/posts.ts';
import { readDocuments } from '../../src/import/read-documents.ts';

/** The texts of any file that `anamnesis import` reads, or with none our own written posts. */
export async function readTexts(path: string | undefined): Promise<string[]> {
  if (!path) return readPosts(writtenPostFiles()).map(({ text }) => text);
  const texts: string[] = [];
  for await (const row of readDocuments({ name: basename(path), bytes: createReadStream(path) }))
    if ('document' in row) texts.push(row.document.text);
  return texts;
}

/** Processor time of the whole process, so that work on the runtime's helper threads counts against one core too. */
export async function cpuSeconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

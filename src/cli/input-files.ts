import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { AnamnesisError } from '../domain/errors.ts';
import { formatOfName, type ReadOptions } from '../import/options.ts';
import { readDocuments } from '../import/read-documents.ts';
import type { ImportedDocument } from '../import/to-document.ts';
import { messageOf } from './terminal.ts';

export const STANDARD_INPUT = '-';

export interface Input {
  readonly path: string;
  /** Its path below the folder that was named, or else its own name. */
  readonly name: string;
}

/** `place` names the file, and the row where it has rows. */
export type InputRow = { readonly place: string } & (
  { readonly document: ImportedDocument } | { readonly problem: string }
);

/** Hidden files, and the lock files that Office leaves beside an open workbook. */
const isLitter = (name: string): boolean => /^(\.|~\$|__MACOSX$)/.test(name);

async function* walk(root: string, below = ''): AsyncIterable<Input> {
  const entries = await readdir(join(root, below), { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (isLitter(entry.name)) continue;
    const name = below + entry.name;
    if (entry.isDirectory()) yield* walk(root, `${name}/`);
    else yield { path: join(root, name), name };
  }
}

async function isFolder(path: string): Promise<boolean> {
  try {
    return (await stat(path)).isDirectory();
  } catch (cause) {
    if (!['ENOENT', 'ENAMETOOLONG'].includes((cause as NodeJS.ErrnoException).code ?? '')) throw cause;
    // A sentence in place of a file's name is a common slip, and must not be repeated in an error.
    const what = /\s/.test(path) && !formatOfName(path) ? 'of that name. Pipe a text to standard input' : path;
    throw new AnamnesisError('NOT_FOUND', `There is no file or folder ${what}.`);
  }
}

/** Checks every path before any is read. In a folder, files of no known format are passed over and counted. */
export async function listInputs(paths: readonly string[], { format }: ReadOptions) {
  const inputs: Input[] = [];
  let passedOver = 0;
  for (const path of paths) {
    if (path === STANDARD_INPUT || !(await isFolder(path))) {
      inputs.push({ path, name: basename(path) });
      continue;
    }
    const before = inputs.length;
    for await (const input of walk(path))
      if (format ?? formatOfName(input.name)) inputs.push(input);
      else passedOver++;
    if (inputs.length === before)
      throw new AnamnesisError('NOT_FOUND', `${path} holds no text, JSON Lines, JSON, CSV, TSV or xlsx file.`);
  }
  if (passedOver > 0) process.stderr.write(`Passing over files of no known format: ${passedOver}.\n`);
  return inputs;
}

/** The rows of all the files. A bad file is one more problem, and costs no other file. */
export async function* readInputs(inputs: readonly Input[], options: ReadOptions): AsyncIterable<InputRow> {
  for (const { path, name } of inputs) {
    const isPiped = path === STANDARD_INPUT;
    const label = isPiped ? 'standard input' : path;
    // The file is opened when it is first read, so that a refusal before then leaves no stream behind.
    const bytes = {
      [Symbol.asyncIterator]: () => (isPiped ? process.stdin : createReadStream(path))[Symbol.asyncIterator](),
    };
    const format = options.format ?? (/\.\w+$/.test(name) ? undefined : 'text');
    try {
      for await (const row of readDocuments({ name, bytes }, { ...options, format }))
        yield { ...row, place: row.place ? `${label}, ${row.place}` : label };
    } catch (error) {
      yield { place: label, problem: messageOf(error) };
    }
  }
}

import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { openPromise } from 'yauzl';
import { AnamnesisError } from '../../domain/errors.ts';
import { isGzipped } from '../../import/options.ts';
import { badInput } from '../../import/row.ts';
import { type Bytes, decode, gunzip, LINE_TOO_LONG, limitBytes, splitLines } from '../../import/streams.ts';
import { MAX_UNZIPPED_BYTES } from '../../import/streams.ts';
import { baseName, type FileKind, usefulFiles } from '../source-files.ts';
import { malformed } from './draft.ts';

/** A file on disk, under the name that its user gave it. */
export interface StoredFile {
  readonly name: string;
  readonly path: string;
}

export interface SourceFile {
  readonly name: string;
  readonly kind: FileKind;
  readonly size: number;
  /** From the start, each time. */
  bytes(): Bytes;
}

const damagedZip = (error: unknown) =>
  error instanceof AnamnesisError ? error : badInput('The zip is damaged, cut short or protected by a password.');

async function openArchive(path: string) {
  const zip = await openPromise(path, { autoClose: false });
  const entries = [];
  for await (const entry of zip.eachEntry()) {
    async function* bytes(): Bytes {
      try {
        yield* limitBytes(await zip.openReadStreamPromise(entry), MAX_UNZIPPED_BYTES, 'The unzipped file');
      } catch (error) {
        throw damagedZip(error);
      }
    }
    entries.push({ name: entry.fileName, size: entry.uncompressedSize, bytes });
  }
  return { entries, close: () => zip.close() };
}

/** Gives `read` the files worth reading, with archives opened and gzip undone. */
export async function withSourceFiles<T>(stored: readonly StoredFile[], read: (files: SourceFile[]) => Promise<T>) {
  const files: Omit<SourceFile, 'kind'>[] = [];
  const archives = [];
  try {
    for (const { name, path } of stored)
      if (/\.zip$/i.test(name)) {
        archives.push(await openArchive(path).catch((error: unknown) => Promise.reject(damagedZip(error))));
        for (const entry of archives.at(-1)!.entries) files.push(entry);
      } else files.push({ name, size: (await stat(path)).size, bytes: () => createReadStream(path) });
    const unzipped = files.map(({ name, size, bytes }) => ({
      ...{ name: baseName(name), size },
      bytes: isGzipped(name) ? () => gunzip(bytes()) : bytes,
    }));
    return await read(usefulFiles(unzipped).filter(({ kind }) => kind !== 'zip'));
  } finally {
    for (const archive of archives) archive.close();
  }
}

/** Puts the file's name before what is wrong with it. */
export async function reading(file: SourceFile, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    throw error instanceof AnamnesisError ? new AnamnesisError(error.code, `${file.name}: ${error.message}`) : error;
  }
}

/** Visits each line that is not blank. */
export async function eachLine(
  file: SourceFile,
  encoding: string | undefined,
  visit: (line: string, place: string) => void,
): Promise<void> {
  let number = 0;
  for await (const line of splitLines(decode(file.bytes(), encoding))) {
    number++;
    if (line === null) throw malformed(`line ${number}`, LINE_TOO_LONG);
    if (line.trim() !== '') visit(line, `line ${number}`);
  }
}

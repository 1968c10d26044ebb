import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { badInput, overLimit } from './row.ts';

export type Bytes = AsyncIterable<Uint8Array>;

export const MAX_UNZIPPED_BYTES = 4_000_000_000;
/** Room for a document of the greatest length with every character escaped. */
export const MAX_RECORD_CHARACTERS = 4_000_000;

export async function* limitBytes(bytes: Bytes, limit: number, what: string): Bytes {
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > limit) throw overLimit(what, limit, 'bytes');
    yield chunk;
  }
}

export async function* gunzip(bytes: Bytes): Bytes {
  const unzipped = pipeline(Readable.from(bytes), createGunzip(), () => undefined);
  try {
    yield* limitBytes(unzipped, MAX_UNZIPPED_BYTES, 'The unzipped file');
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw error;
    throw badInput('The file is not gzipped, or is damaged or cut short.');
  }
}

/** Drops a byte-order mark, and refuses bytes that would otherwise turn into wrong letters. */
export async function* decode(bytes: Bytes, encoding = 'utf-8'): AsyncIterable<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
    throw badInput(
      `The file is not ${decoder.encoding.toUpperCase()} text. Save it as UTF-8, or name its encoding with --encoding (windows-1252, utf-16le, ...).`,
    );
  }
}

/** Lines without their ends, of any system. A line over the limit comes as `null`, and is never held whole. */
export async function* splitLines(chunks: AsyncIterable<string>): AsyncIterable<string | null> {
  let line: string | null = '';
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (chunk === '') continue;
    const pieces = chunk.slice(afterReturn && chunk.startsWith('\n') ? 1 : 0).split(/\r\n|\r|\n/);
    afterReturn = chunk.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      line = line === null || line.length + piece.length > MAX_RECORD_CHARACTERS ? null : line + piece;
    }
  }
  if (line !== '') yield line;
}

export const LINE_TOO_LONG = overLimit('The line', MAX_RECORD_CHARACTERS, 'characters').message;

/** The first items of a stream, up to the one that makes `isEnough` true, and the whole stream still to be read. */
export async function peek<T>(
  items: AsyncIterable<T>,
  isEnough: (head: readonly T[]) => boolean,
): Promise<[head: T[], all: AsyncIterable<T>]> {
  const iterator = items[Symbol.asyncIterator]();
  const head: T[] = [];
  while (!isEnough(head)) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
  }
  async function* all(): AsyncIterable<T> {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [head, all()];
}

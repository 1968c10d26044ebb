import { crc32 } from 'node:zlib';
import { AnamnesisError } from '../../domain/errors.ts';

/** Named runs of bytes. Numbers in them are little-endian, as on every platform that the models run on. */
export type Sections = Readonly<Record<string, Uint8Array>>;

const MAGIC = 0x4d524554; // "TERM"
const FORMAT_VERSION = 1;
// The magic number, the format's version, the checksum of all that follows, and the length of the directory.
const HEADER_BYTES = 16;

const padded = (length: number) => Math.ceil(length / 4) * 4;

/** The same bytes where 32-bit numbers can be read in place, and otherwise a copy. */
export const aligned = (bytes: Uint8Array): Uint8Array => (bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes));
export const bytesOf = (array: ArrayBufferView): Buffer =>
  Buffer.from(array.buffer, array.byteOffset, array.byteLength);
export const uint32sOf = (bytes: Uint8Array): Uint32Array =>
  new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
export const int8sOf = (bytes: Uint8Array): Int8Array => new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);

export function packSections(sections: Sections): Buffer {
  const directory = Buffer.from(JSON.stringify(Object.entries(sections).map(([name, { length }]) => [name, length])));
  const parts = [directory, ...Object.values(sections)];
  const body = Buffer.concat(parts.flatMap((part) => [part, Buffer.alloc(padded(part.length) - part.length)]));
  return Buffer.concat([bytesOf(Uint32Array.of(MAGIC, FORMAT_VERSION, crc32(body), directory.length)), body]);
}

/** Views of the file's sections. */
export function unpackSections(bytes: Uint8Array): Sections {
  const file = bytesOf(aligned(bytes));
  const refuse = (reason: string) => new AnamnesisError('MODEL_UNAVAILABLE', `The terminology file ${reason}.`);
  if (file.length < HEADER_BYTES || file.readUInt32LE(0) !== MAGIC) throw refuse('is not a compiled terminology');
  const version = file.readUInt32LE(4);
  if (version !== FORMAT_VERSION) throw refuse(`has format ${version}, and this release reads ${FORMAT_VERSION}`);
  const damaged = () => refuse('is damaged: install or compile it again');
  if (file.readUInt32LE(8) !== crc32(file.subarray(HEADER_BYTES))) throw damaged();

  const directoryEnd = HEADER_BYTES + file.readUInt32LE(12);
  let directory: [string, number][];
  try {
    directory = JSON.parse(file.toString('utf8', HEADER_BYTES, directoryEnd));
  } catch {
    throw damaged();
  }
  const sections: Record<string, Uint8Array> = {};
  let offset = padded(directoryEnd);
  for (const [name, length] of directory) {
    sections[name] = file.subarray(offset, offset + length);
    offset += padded(length);
  }
  return sections;
}

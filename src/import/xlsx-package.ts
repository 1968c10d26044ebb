import { buffer } from 'node:stream/consumers';
import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry } from 'yauzl';
import { AnamnesisError } from '../domain/errors.ts';
import { badInput, overLimit } from './row.ts';
import { decode, limitBytes, type Bytes } from './streams.ts';

// A zip's index is at its end, so the zipped file is held in memory. Its parts stream.
const MAX_WORKBOOK_BYTES = 200_000_000;
const MAX_PART_BYTES = 500_000_000;

/** An element once it has closed. Names come without their namespace prefix. */
export interface XmlElement {
  readonly name: string;
  readonly parent: string | undefined;
  readonly attributes: Readonly<Record<string, string>>;
  readonly text: string;
}

/** The elements of one part of a workbook, a batch at a time, children before their parent. None if it is absent. */
export type ReadPart = (path: string) => AsyncIterable<readonly XmlElement[]>;

const asWorkbookError = (error: unknown): AnamnesisError =>
  error instanceof AnamnesisError
    ? error
    : badInput('The file is not an xlsx workbook, or is damaged or protected by a password. Save it again as xlsx.');

async function* readElements(bytes: Bytes): AsyncIterable<readonly XmlElement[]> {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const open: (XmlElement & { text: string })[] = [];
  const closed: XmlElement[] = [];
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length > 100) throw overLimit("The nesting of the workbook's XML", 100, 'levels');
    open.push({ name: name.slice(name.indexOf(':') + 1), parent: open.at(-1)?.name, attributes, text: '' });
  });
  const addText = (text: string) => open.length > 0 && (open.at(-1)!.text += text);
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => closed.push(open.pop()!));
  for await (const chunk of decode(bytes)) {
    parser.write(chunk);
    yield closed.splice(0);
  }
  parser.close();
}

export async function openPackage(bytes: Bytes): Promise<ReadPart> {
  const file = await buffer(limitBytes(bytes, MAX_WORKBOOK_BYTES, 'The workbook'));
  const entries = new Map<string, Entry>();
  try {
    const zip = await fromBufferPromise(file);
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
    if (!entries.has('xl/workbook.xml')) throw new Error('No workbook part');
    return async function* (path) {
      const entry = entries.get(path.toLowerCase());
      if (!entry) return;
      // yauzl fails a part that turns out longer than its stated size.
      if (entry.uncompressedSize > MAX_PART_BYTES) throw overLimit('An unzipped sheet', MAX_PART_BYTES, 'bytes');
      try {
        yield* readElements(await zip.openReadStreamPromise(entry));
      } catch (error) {
        throw asWorkbookError(error);
      }
    };
  } catch (error) {
    throw asWorkbookError(error);
  }
}

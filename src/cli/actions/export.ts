import { createWriteStream } from 'node:fs';
import { access, constants, lstat, mkdir, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type ExportFormat, FILE_NAMES, type IriStyle } from '../../export/formats.ts';
import { withApi } from '../api-client.ts';
import { filesOf, type JobFile } from '../job-files.ts';
import type { ConnectionFlags } from '../options/connection.ts';
import { formatCount, progress } from '../progress.ts';
import { printable } from '../terminal.ts';

interface ExportFlags extends ConnectionFlags {
  readonly collection: string;
  readonly format: string;
  readonly out?: string;
  readonly document?: string;
  readonly excerpts: boolean;
  readonly iris?: IriStyle;
  readonly baseIri?: string;
}

const EXPORT = `mutation ($collection: String!, $format: ExportFormat!, $documentId: ID, $options: ExportOptions) {
  exportCollection(collection: $collection, format: $format, documentId: $documentId, options: $options) { id }
}`;

/** Parts in these formats are one file when put end to end. */
const JOINABLE: readonly ExportFormat[] = ['TURTLE', 'NTRIPLES', 'FHIR', 'JSONL'];

async function* contentOf(files: readonly JobFile[]): AsyncIterable<Buffer> {
  for (const file of files) yield* await file.open();
}

/** A file that is there already stays as it is until the new one is whole. */
export async function save(files: readonly JobFile[], path: string): Promise<string> {
  const existing = await lstat(path).catch(() => undefined);
  // A link, a pipe or a device such as /dev/stdout must be written to, not replaced.
  const unfinished = existing && !existing.isFile() ? path : `${path}.${process.pid}.part`;
  try {
    await pipeline(contentOf(files), createWriteStream(unfinished, { mode: existing?.mode }));
    if (unfinished !== path) await rename(unfinished, path);
  } finally {
    if (unfinished !== path) await rm(unfinished, { force: true });
  }
  return path;
}

/** Fails before the work if the files would have nowhere to go. Answers whether `out` is a folder. */
export async function prepareOut(out: string | undefined, format: ExportFormat): Promise<boolean> {
  const names = FILE_NAMES[format];
  const existing = out ? await stat(out).catch(() => undefined) : undefined;
  if (names.length > 1 && (!out || (existing && !existing.isDirectory())))
    throw new Error(`This format is several files (${names.join(', ')}). Give a folder with --out.`);
  if (!out) return false;
  const isFolder = names.length > 1 || /[\\/]$/.test(out) || (existing?.isDirectory() ?? false);
  const folder = isFolder ? out : dirname(out);
  await mkdir(folder, { recursive: true });
  await access(existing ? out : folder, constants.W_OK);
  return isFolder;
}

async function deliver(files: readonly JobFile[], format: ExportFormat, out: string | undefined, isFolder: boolean) {
  const isOneFile = !isFolder && (files.length === 1 || JOINABLE.includes(format));
  if (!out) {
    if (!isOneFile) throw new Error(`The export has ${files.length} parts, which cannot be joined. Give --out.`);
    await pipeline(contentOf(files), process.stdout, { end: false });
    return [];
  }
  if (isOneFile) return [await save(files, out)];
  const { dir, name, ext } = parse(out);
  const paths: string[] = [];
  for (const [place, file] of files.entries())
    paths.push(await save([file], isFolder ? join(out, basename(file.name)) : join(dir, `${name}-${place + 1}${ext}`)));
  return paths;
}

export async function exportCollection(flags: ExportFlags): Promise<void> {
  const { collection, document: documentId, excerpts, iris, baseIri } = flags;
  const format = flags.format.toUpperCase().replace('-', '_') as ExportFormat;
  const out = flags.out === '-' ? undefined : flags.out;
  const isFolder = await prepareOut(out, format);

  await withApi(flags, async (api) => {
    const variables = { collection, format, documentId, options: { excerpts, iris, baseIri } };
    const { exportCollection: started } = await api<{ exportCollection: { id: string } }>(EXPORT, variables);
    const { job, files } = await filesOf(api, started.id, ({ total }) =>
      progress.show(`Exporting ${formatCount(total)} documents`),
    );
    progress.clear();
    const paths = await deliver(files, format, out, isFolder);
    const documents = `${formatCount(job.completed)} document${job.completed === 1 ? '' : 's'}`;
    if (paths.length > 0) process.stderr.write(`Wrote ${documents} to ${printable(paths.join(', '))}.\n`);
    if (job.failed > 0) process.stderr.write(`Left out, since not extracted: ${formatCount(job.failed)}.\n`);
  });
}

import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { basename, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { MentionType } from '../../domain/concept.ts';
import { overLimit } from '../../import/row.ts';
import { kindOfFile, MAX_FILE_BYTES, MAX_FILES, unknownFormat, usefulFiles } from '../../ontology/source-files.ts';
import { type ApiClient, withApi } from '../api-client.ts';
import type { ConnectionFlags } from '../options/connection.ts';
import { progress } from '../progress.ts';
import { printable, printLines } from '../terminal.ts';
import { describeImport, finish, listImports } from './terminology.ts';

interface ImportFlags extends ConnectionFlags {
  readonly name?: string;
  readonly type?: MentionType;
  readonly language: string;
  readonly encoding?: string;
}

const UPLOAD = 'mutation ($bytes: Int!) { createTerminologyUpload(bytes: $bytes) { id url } }';
const IMPORT = `mutation ($name: String!, $files: [TerminologyFileInput!]!, $type: MentionType, $language: String!, $encoding: String) {
  job: importTerminology(name: $name, files: $files, type: $type, language: $language, encoding: $encoding) { id }
}`;

async function listFiles(paths: readonly string[]): Promise<string[]> {
  const found: { name: string }[] = [];
  for (const path of paths) {
    const entry = await stat(path).catch(() => Promise.reject(new Error(`Cannot read ${path}.`)));
    const names = entry.isDirectory() ? (await readdir(path, { recursive: true })).map((it) => join(path, it)) : [path];
    for (const name of names.sort()) found.push({ name });
  }
  const useful = usefulFiles(found);
  const isRelease = useful.some(({ kind }) => /^(rf2-|mr)/.test(kind));
  const unknown = !isRelease && found.find(({ name }) => paths.includes(name) && !kindOfFile(name));
  if (unknown || useful.length === 0) throw unknownFormat();
  if (useful.length > MAX_FILES) throw overLimit('The import', MAX_FILES, 'files');
  return useful.map(({ name }) => name);
}

/** `fetch` would hold the whole body in memory. */
async function upload(api: ApiClient, path: string): Promise<string> {
  const { size: bytes } = await stat(path);
  if (bytes > MAX_FILE_BYTES) throw new Error(`${path} is over ${MAX_FILE_BYTES / 1e9} GB. Gzip it.`);
  const { id, url } = (await api<{ createTerminologyUpload: { id: string; url: string } }>(UPLOAD, { bytes }))
    .createTerminologyUpload;
  const send = url.startsWith('https:') ? httpsRequest : httpRequest;
  const request = send(url, { method: 'PUT', headers: { 'content-length': bytes } });
  const [[response]] = await Promise.all([once(request, 'response'), pipeline(createReadStream(path), request)]);
  const { statusCode } = (response as IncomingMessage).resume();
  if (statusCode !== 200) throw new Error(`The upload was refused with status ${statusCode}.`);
  return id;
}

/** The same for each release of SNOMED CT or the UMLS, so that the next replaces the last. */
function defaultName(path: string, firstFile: string): string {
  if (kindOfFile(firstFile)!.startsWith('rf2-') || /^SnomedCT_/i.test(basename(path))) return 'snomedct';
  if (kindOfFile(firstFile)!.startsWith('mr')) return 'umls';
  const stem = basename(resolve(path)).split('.')[0]!.toLowerCase();
  const name = stem.replace(/[^a-z0-9_-]+/g, '-').replace(/^[^a-z]+|-+$/g, '');
  if (!name) throw new Error('Give the terminology a name with --name.');
  return name.slice(0, 40);
}

export async function importTerminology(paths: readonly string[], flags: ImportFlags): Promise<void> {
  const found = await listFiles(paths);
  const { name = defaultName(paths[0]!, found[0]!), type, language, encoding } = flags;
  await withApi(flags, async (api) => {
    const files = [];
    for (const path of found) {
      progress.show(`Sending ${printable(basename(path))}`);
      files.push({ uploadId: await upload(api, path), name: basename(path) });
    }
    progress.show('Reading, aligning and compiling');
    await finish(api, IMPORT, { name, files, type, language, encoding });
    progress.clear();
    const imported = (await listImports(api)).find((it) => it.name === name)!;
    const advice = `See those that wait with: anamnesis terminology mappings ${name}`;
    await printLines([`Imported ${describeImport(imported)}`, ...(imported.pendingCount > 0 ? [advice] : [])]);
  });
}

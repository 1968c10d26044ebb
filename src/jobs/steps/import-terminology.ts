import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { newId } from '../../graph/ids.ts';
import { oneAtATime } from '../../graph/one-at-a-time.ts';
import { NO_ITEM } from '../../graph/table.ts';
import { limitBytes, MAX_UNZIPPED_BYTES } from '../../import/streams.ts';
import type { ImportSettings } from '../../ontology/compile/compile-import.ts';
import { compileInThread } from '../../ontology/compile/thread.ts';
import type { OwnTerms } from '../../ontology/layers/own-terms.ts';
import * as store from '../../ontology/store.ts';
import { NO_OWN_TERMS } from '../../ontology/terminologies.ts';
import type { Services } from '../services.ts';
import type { StepContext, StepType } from '../step.ts';
import { uploadKey, withUpload } from '../uploads.ts';
import { withWorkFolder } from '../work-folder.ts';

export interface TerminologyInput {
  readonly settings: ImportSettings;
  readonly files: readonly { readonly uploadId: string; readonly name: string }[];
}

const PARTS = ['terms', 'axioms'] as const;
/** One import may take most of the process's memory. */
const inTurn = oneAtATime();

const deleteFiles = ({ blobs }: Services, tenant: string, version: string) =>
  blobs.delete(PARTS.map((part) => store.importBlobKey(tenant, version, part)));

/** The imports that came before this one. One whose file is lost must not stand in the way of mending it. */
async function layersBelow({ table, blobs }: Services, tenant: string, order: string): Promise<OwnTerms> {
  const imports = [];
  for (const { name, version } of (await store.readImports(table, tenant)).filter((it) => it.order < order)) {
    const file = await blobs.get(store.importBlobKey(tenant, version, 'terms'));
    if (file) imports.push({ name, file });
  }
  return { ...NO_OWN_TERMS, imports, mappings: (await store.readEntries(table, tenant)).mappings };
}

async function compile({ settings, files }: TerminologyInput, { services, job }: StepContext, order: string) {
  const { blobs, terminologies } = services;
  return withWorkFolder(async (folder) => {
    const saved = files.map(({ name }, place) => ({ name, path: join(folder, `file-${place}`) }));
    let room = MAX_UNZIPPED_BYTES;
    for (const [place, { uploadId }] of files.entries()) {
      const output = createWriteStream(saved[place]!.path);
      await withUpload(blobs, job.tenant, uploadId, ({ bytes }) =>
        pipeline(limitBytes(bytes, room, 'The file'), output),
      );
      room -= output.bytesWritten;
    }
    const paths = { terms: join(folder, 'terms'), axioms: join(folder, 'axioms') };
    const below = await layersBelow(services, job.tenant, order);
    const counts = await compileInThread({ files: saved, settings, below, paths }, terminologies.memoryBytes);
    const version = newId();
    for (const part of PARTS) await blobs.putFile(store.importBlobKey(job.tenant, version, part), paths[part]);
    return { ...counts, version };
  });
}

/** The files are written whole under a new version, and one conditional write puts them in the place of the old. */
async function importOnce(input: TerminologyInput, context: StepContext): Promise<store.ImportItem> {
  const { services, job } = context;
  const { name } = input.settings;
  const key = store.importKey(job.tenant, name);
  const read = () => services.table.get<store.ImportItem>(key);
  const isCurrent = (item?: store.ImportItem) => item !== undefined && item.jobId >= job.id;

  let stored = await read();
  if (isCurrent(stored)) return stored!;
  const order = stored?.order ?? job.id;
  const compiled = await compile(input, context, order);
  const item = { ...key, ...compiled, name, order, jobId: job.id, importedAt: new Date().toISOString() };
  const versions = new Set([item.version]);
  for (stored = await read(); !isCurrent(stored); stored = await read()) {
    if (stored) versions.add(stored.version);
    await services.table.putIf(item, stored ? { version: stored.version } : NO_ITEM);
  }
  versions.delete(stored!.version);
  for (const version of versions) await deleteFiles(services, job.tenant, version);
  return stored!;
}

export const importTerminology: StepType<TerminologyInput> = {
  name: 'import-terminology',

  async run(input, context) {
    const { conceptCount } = await inTurn('', () => importOnce(input, context));
    await store.publishChange(context.services.table, context.job.tenant);
    return { completed: conceptCount };
  },

  cleanUp: ({ files }, { services, job }) =>
    services.blobs.delete(files.map(({ uploadId }) => uploadKey(job.tenant, uploadId))),
};

export const removeTerminology: StepType<{ readonly name: string; readonly version: string }> = {
  name: 'remove-terminology',

  async run({ name, version }, { services, job: { tenant } }) {
    await services.table.deleteIf(store.importKey(tenant, name), { version });
    await store.publishChange(services.table, tenant);
    await deleteFiles(services, tenant, version);
    return {};
  },
};

import { AnamnesisError } from '../domain/errors.ts';
import { checkName } from '../graph/check-name.ts';
import { refOf, type Collection } from '../graph/collections.ts';
import { badInput, overLimit } from '../import/row.ts';
import type { ModuleRequest } from '../ontology/modules/extract-module.ts';
import { baseName, kindOfFile, MAX_FILE_BYTES, MAX_FILES, unknownFormat } from '../ontology/source-files.ts';
import { checkRoom, importKey, type ImportItem, MAX_IMPORTS, noSuchImport, readImports } from '../ontology/store.ts';
import { checkBytesLeft } from './export-files.ts';
import type { Job } from './job.ts';
import type { Services } from './services.ts';
import { startJob } from './start-job.ts';
import { planStep } from './step.ts';
import { alignCollections } from './steps/align-collections.ts';
import { exportMappings, exportModule } from './steps/export-terminology.ts';
import { importTerminology, removeTerminology, type TerminologyInput } from './steps/import-terminology.ts';
import { signUpload, withUpload } from './uploads.ts';

const MAX_MODULE_CONCEPTS = 1000;
const IMPORT_NAME = /^[a-z][a-z0-9_-]{0,39}$/;
/** A table's ids take the import's name as their prefix. */
const RESERVED_NAMES = ['local', 'own', 'anamnesis'];

export function createTerminologyUpload({ blobs }: Services, tenant: string, bytes: number) {
  if (bytes > MAX_FILE_BYTES) throw overLimit('The file', MAX_FILE_BYTES, 'bytes');
  return signUpload(blobs, tenant, '.terms', bytes);
}

async function findImport({ table }: Services, tenant: string, name: string): Promise<ImportItem> {
  const item = IMPORT_NAME.test(name) && (await table.get<ImportItem>(importKey(tenant, name)));
  return item || Promise.reject(noSuchImport());
}

function checkEncoding(encoding: string | undefined): void {
  try {
    new TextDecoder(encoding);
  } catch {
    throw badInput('The encoding is not known. Try windows-1252 or utf-16le.');
  }
}

export async function startTerminologyImport(
  services: Services,
  tenant: string,
  given: TerminologyInput,
): Promise<Job> {
  const { settings } = given;
  if (!IMPORT_NAME.test(settings.name) || RESERVED_NAMES.includes(settings.name))
    throw badInput(
      `A terminology's name is up to 40 lower-case letters, digits, - and _, starts with a letter, and is none of ${RESERVED_NAMES.join(', ')}.`,
    );
  if (!/^[a-z]{2}$/.test(settings.language)) throw badInput('The language is two lower-case letters, such as en.');
  checkEncoding(settings.encoding);
  if (given.files.length < 1 || given.files.length > MAX_FILES)
    throw badInput(`An import is of 1 to ${MAX_FILES} files.`);
  const files = given.files.map(({ uploadId, name }) => ({ uploadId, name: baseName(name) }));
  for (const { uploadId, name } of files) {
    checkName("A file's name", name, 200);
    if (!kindOfFile(name)) throw unknownFormat();
    await withUpload(services.blobs, tenant, uploadId, async () => undefined);
  }
  const others = (await readImports(services.table, tenant)).filter(({ name }) => name !== settings.name);
  checkRoom(others.length + 1, MAX_IMPORTS, 'terminologies');
  return startJob(services, { tenant, kind: 'TERMINOLOGY', steps: [planStep(importTerminology, { settings, files })] });
}

export async function startTerminologyRemoval(services: Services, tenant: string, name: string): Promise<Job> {
  const { version } = await findImport(services, tenant, name);
  return startJob(services, { tenant, kind: 'TERMINOLOGY', steps: [planStep(removeTerminology, { name, version })] });
}

export function startAlignment(services: Services, tenant: string, collections: readonly Collection[]): Promise<Job> {
  const steps = [planStep(alignCollections, { collections: collections.map(refOf) })];
  return startJob(services, { tenant, kind: 'ALIGN', collection: collections[0], steps });
}

export async function startMappingExport(
  services: Services,
  tenant: string,
  source: string | undefined,
  collections: readonly Collection[],
): Promise<Job> {
  if (source) await findImport(services, tenant, source);
  await checkBytesLeft(services, tenant);
  const steps = [planStep(exportMappings, { source, collections: collections.map(refOf) })];
  return startJob(services, { tenant, kind: 'EXPORT', collection: collections[0], steps });
}

/** Takes concepts by id or by name. */
export async function startModuleExport(
  services: Services,
  tenant: string,
  { conceptIds: written, source }: ModuleRequest,
  collection: Collection | undefined,
): Promise<Job> {
  if (written.length < 1 || written.length > MAX_MODULE_CONCEPTS)
    throw badInput(`A module is for 1 to ${MAX_MODULE_CONCEPTS} concepts.`);
  if (source) await findImport(services, tenant, source);
  await checkBytesLeft(services, tenant);
  const terminology = await services.terminology(tenant);
  const conceptIds = written.map((it, place) => {
    // The nearest thing to a mistyped id is not what was meant.
    const concept = terminology.concept(it) ?? (/^\S+:\S+$/.test(it) ? undefined : terminology.search(it, 1)[0]);
    if (concept) return concept.id;
    throw new AnamnesisError(
      'NOT_FOUND',
      `Concept ${place + 1} of the list is no id or name that the terminology has.`,
    );
  });
  return startJob(services, {
    tenant,
    kind: 'EXPORT',
    collection,
    steps: [planStep(exportModule, { conceptIds, source })],
  });
}

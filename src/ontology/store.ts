import { AnamnesisError } from '../domain/errors.ts';
import { BLOB_PREFIXES } from '../graph/blob-prefixes.ts';
import { digestOf, newId } from '../graph/ids.ts';
import { tenantPartition } from '../graph/partitions.ts';
import type { Key, Table } from '../graph/table.ts';
import type { ImportCounts } from './compile/compile-import.ts';
import { type Mapping, pairOf, type TermEdit } from './layers/own-terms.ts';

export const MAX_IMPORTS = 20;
/** Every process that extracts for the tenant reads all of these again after each change. */
export const MAX_ENTRIES = 10_000;

export interface ImportItem extends Key, ImportCounts {
  readonly name: string;
  /** The id of the first job to import under this name: a later release keeps its place among the layers. */
  readonly order: string;
  readonly jobId: string;
  /** Names its files in the blob store. */
  readonly version: string;
  readonly importedAt: string;
}

const keyOf = (tenant: string, sk: string): Key => ({ pk: tenantPartition(tenant, 'terminology'), sk });

export const importKey = (tenant: string, name: string): Key => keyOf(tenant, `import#${name}`);
export const editKey = (tenant: string, termKey: string): Key => keyOf(tenant, `edit#${digestOf(termKey)}`);
export const mappingKey = (tenant: string, mapping: Mapping): Key =>
  keyOf(tenant, `mapping#${digestOf(pairOf(mapping))}`);

export const importBlobKey = (tenant: string, version: string, part: 'terms' | 'axioms'): string =>
  `${BLOB_PREFIXES.terminologies}${tenant}/${version}/${part}.bin`;

/** Undefined for a tenant that has never changed its terminology. */
export const readVersion = async (table: Table, tenant: string): Promise<string | undefined> =>
  (await table.get<Key & { version: string }>(keyOf(tenant, 'version')))?.version;

/** Follows every write. A reader takes the version first and the items then, so what it keeps under a version is never older. */
export const publishChange = (table: Table, tenant: string): Promise<void> =>
  table.put({ ...keyOf(tenant, 'version'), version: newId() });

export const readImports = async (table: Table, tenant: string): Promise<ImportItem[]> =>
  (await table.all<ImportItem>(keyOf(tenant, '').pk, { prefix: 'import#' })).sort((a, b) =>
    a.order < b.order ? -1 : 1,
  );

export async function readEntries(table: Table, tenant: string) {
  const { pk } = keyOf(tenant, '');
  const [edits, mappings] = await Promise.all([
    table.all<Key & { edit: TermEdit }>(pk, { prefix: 'edit#' }),
    table.all<Key & { mapping: Mapping }>(pk, { prefix: 'mapping#' }),
  ]);
  return { edits: edits.map(({ edit }) => edit), mappings: mappings.map(({ mapping }) => mapping) };
}

export function checkRoom(count: number, most: number, what: string): void {
  if (count > most)
    throw new AnamnesisError('LIMIT_EXCEEDED', `A tenant has at most ${most.toLocaleString('en-US')} ${what}.`);
}

export const noSuchImport = (): AnamnesisError =>
  new AnamnesisError('NOT_FOUND', 'No terminology has been imported under this name.');

import { AnamnesisError } from '../domain/errors.ts';
import { checkName, isName } from './check-name.ts';
import { newId } from './ids.ts';
import { tenantPartition, type CollectionKey } from './partitions.ts';
import { NO_ITEM, type Key, type Page, type Range, type Table } from './table.ts';

const MAX_NAME_LENGTH = 100;

export interface CollectionRef extends CollectionKey {
  readonly name: string;
}

export interface SegmentRef {
  readonly id: string;
  /** The documents that it adds, replaces or removes. */
  readonly size: number;
}

export interface Collection extends CollectionRef, Key {
  readonly createdAt: string;
  readonly version: number;
  /** The present snapshot, oldest segment first. */
  readonly segments: readonly SegmentRef[];
  /** When unused segments were last deleted, and which ones were in use then. */
  readonly lastSweep: { readonly at: number; readonly kept: readonly string[] };
}

const keyOf = (tenant: string, name: string): Key => ({ pk: tenantPartition(tenant, 'collections'), sk: name });

export const refOf = ({ tenant, id, name }: CollectionRef): CollectionRef => ({ tenant, id, name });

export const checkCollectionName = (name: string): void => checkName("A collection's name", name, MAX_NAME_LENGTH);

export const findCollection = async (table: Table, tenant: string, name: string): Promise<Collection | undefined> =>
  isName(name, MAX_NAME_LENGTH) ? table.get<Collection>(keyOf(tenant, name)) : undefined;

export const noSuchCollection = (): AnamnesisError =>
  new AnamnesisError('NOT_FOUND', 'There is no collection of this name.');

/** The same collection as it is now, unless it has been deleted. */
export async function reloadCollection(table: Table, ref: CollectionRef): Promise<Collection | undefined> {
  const found = await findCollection(table, ref.tenant, ref.name);
  return found?.id === ref.id ? found : undefined;
}

export async function findOrCreateCollection(table: Table, tenant: string, name: string): Promise<Collection> {
  checkCollectionName(name);
  for (;;) {
    const found = await findCollection(table, tenant, name);
    if (found) return found;
    const created: Collection = {
      ...keyOf(tenant, name),
      tenant,
      name,
      id: newId(),
      createdAt: new Date().toISOString(),
      version: 1,
      segments: [],
      lastSweep: { at: Date.now(), kept: [] },
    };
    if (await table.putIf(created, NO_ITEM)) return created;
  }
}

export const listCollections = (table: Table, tenant: string, range: Range): Promise<Page<Collection>> =>
  table.page<Collection>(tenantPartition(tenant, 'collections'), range);

/** The one conditional write that publishes a snapshot. Undefined if the collection has changed since it was read. */
export async function updateCollection(
  table: Table,
  collection: Collection,
  changes: Partial<Pick<Collection, 'segments' | 'lastSweep'>>,
): Promise<Collection | undefined> {
  const { id, version } = collection;
  const updated = { ...collection, ...changes, version: version + 1 };
  return (await table.putIf(updated, { id, version })) ? updated : undefined;
}

/** Makes a collection unreachable and frees its name. Its documents are still to be erased. */
export async function hideCollection(table: Table, { tenant, name, id }: CollectionRef): Promise<void> {
  await table.deleteIf(keyOf(tenant, name), { id });
}

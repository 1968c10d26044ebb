import type { Amounts } from '../access/usage.ts';
import { AnamnesisError } from '../domain/errors.ts';
import { noSuchCollection, reloadCollection, type CollectionRef } from '../graph/collections.ts';
import type { DocumentInput } from '../graph/document-input.ts';
import { readRecords } from '../graph/read-documents.ts';
import type { Services } from './services.ts';

const MAX_COLLECTION_DOCUMENTS = 1_000_000;

export const usageOf = (documents: readonly DocumentInput[]): Partial<Amounts> => ({
  documents: documents.length,
  characters: documents.reduce((sum, { text }) => sum + text.length, 0),
});

/** Documents that are still waiting for extraction are not counted, so a collection can end a little over its limit. */
export async function checkRoom({ table, snapshots }: Services, ref: CollectionRef, ids: readonly string[]) {
  const collection = await reloadCollection(table, ref);
  if (!collection) throw noSuchCollection();
  if (collection.segments.reduce((sum, { size }) => sum + size, ids.length) <= MAX_COLLECTION_DOCUMENTS) return;
  const records = await readRecords(table, collection, ids);
  const added = ids.filter((id) => !records.get(id)?.digest).length;
  if (added === 0 || (await snapshots.current(collection)).documentCount + added <= MAX_COLLECTION_DOCUMENTS) return;
  throw new AnamnesisError(
    'LIMIT_EXCEEDED',
    `A collection holds at most ${MAX_COLLECTION_DOCUMENTS.toLocaleString('en-US')} documents. Start another.`,
  );
}

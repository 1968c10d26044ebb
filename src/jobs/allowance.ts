import type { Amounts } from '../access/usage.ts';
import { AnamnesisError } from '../domain/errors.ts';
import { noSuchCollection, reloadCollection, type CollectionRef } from '../graph/collections.ts';
import type { DocumentInput } from '../graph/document-input.ts';
import type { Submission } from '../graph/write-documents.ts';
import type { Services } from './services.ts';

const MAX_COLLECTION_DOCUMENTS = 1_000_000;

export const usageOf = (documents: readonly DocumentInput[]): Partial<Amounts> => ({
  documents: documents.length,
  characters: documents.reduce((sum, { text }) => sum + text.length, 0),
});

/** Documents that are still waiting for extraction are not counted, so a collection can end a little over its limit. */
export async function checkRoom(
  { table, snapshots }: Services,
  ref: CollectionRef,
  submissions: readonly Submission[],
) {
  const added = submissions.filter(({ record }) => !record?.digest).length;
  const collection = await reloadCollection(table, ref);
  if (!collection) throw noSuchCollection();
  const room = MAX_COLLECTION_DOCUMENTS - added;
  const atMost = collection.segments.reduce((sum, { size }) => sum + size, 0);
  if (added === 0 || atMost <= room || (await snapshots.current(collection)).documentCount <= room) return;
  throw new AnamnesisError(
    'LIMIT_EXCEEDED',
    `A collection holds at most ${MAX_COLLECTION_DOCUMENTS.toLocaleString('en-US')} documents. Start another.`,
  );
}

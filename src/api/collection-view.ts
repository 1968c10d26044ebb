import DataLoader from 'dataloader';
import type { Collection } from '../graph/collections.ts';
import type { DocumentRecord } from '../graph/document-record.ts';
import { findMentions } from '../graph/queries/find-mentions.ts';
import { openRecord, readRecords, type StoredDocument } from '../graph/read-documents.ts';
import type { Snapshot } from '../graph/snapshot/snapshot.ts';
import type { Services } from '../jobs/services.ts';
import type { Budget } from './budget.ts';
import type { ConceptModel } from './models.ts';

export type CollectionView = ReturnType<typeof createCollectionView>;

/** One collection as one request sees it: look-ups are batched, and each is made once. */
export function createCollectionView({ table, snapshots }: Services, collection: Collection, budget: Budget) {
  let current: Promise<Snapshot> | undefined;
  const snapshot = () => (current ??= snapshots.current(collection));

  function open(record: DocumentRecord | undefined): Promise<StoredDocument | undefined> {
    budget.readCharacters(record?.characters ?? 0);
    return openRecord(table, collection, record);
  }

  const documents = new DataLoader(async (ids: readonly string[]) => {
    const records = await readRecords(table, collection, ids);
    return Promise.all(ids.map(async (id) => open(records.get(id))));
  });

  const namedByDocuments = new DataLoader(async (ids: readonly string[]) => {
    const mentions = await findMentions(table, collection, await snapshot(), ids, budget.readForNames);
    return ids.map((id): ConceptModel | undefined => {
      const mention = mentions.get(id);
      return mention && { ...mention.concept, types: [mention.type] };
    });
  });

  return {
    collection,
    snapshot,
    open,
    document: (id: string) => documents.load(id),
    conceptInDocuments: (id: string) => namedByDocuments.load(id),
  };
}

import DataLoader from 'dataloader';
import type { Collection } from '../graph/collections.ts';
import type { DocumentRecord } from '../graph/document-record.ts';
import { findWitnesses } from '../graph/queries/concepts.ts';
import { openRecord, readRecords, type StoredDocument } from '../graph/read-documents.ts';
import type { Snapshot } from '../graph/snapshot/snapshot.ts';
import type { Services } from '../jobs/services.ts';
import type { Budget } from './budget.ts';
import type { ConceptModel } from './models.ts';

/** A witness may have been replaced or deleted since the snapshot was made. */
const WITNESSES = 3;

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

  /** The snapshot holds only the id of a concept that the terminology lacks. Its name is read from a live document. */
  const namedByDocuments = new DataLoader(async (ids: readonly string[]) => {
    const witnesses = findWitnesses(await snapshot(), new Set(ids), WITNESSES);
    async function nameOf(id: string): Promise<ConceptModel | undefined> {
      for (const witness of witnesses.get(id)!) {
        const mention = (await documents.load(witness))?.result?.mentions.find(({ concept }) => concept.id === id);
        if (mention) return { ...mention.concept, types: [mention.type] };
      }
      return undefined;
    }
    return Promise.all(ids.map(nameOf));
  });

  return {
    collection,
    snapshot,
    open,
    document: (id: string) => documents.load(id),
    conceptInDocuments: (id: string) => namedByDocuments.load(id),
  };
}

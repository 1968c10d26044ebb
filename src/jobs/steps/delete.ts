import { BLOB_PREFIXES } from '../../graph/blob-prefixes.ts';
import { collectionPrefix } from '../../graph/blob-store.ts';
import { reloadCollection, type CollectionRef } from '../../graph/collections.ts';
import { recordKey, sweepParts } from '../../graph/document-record.ts';
import { COLLECTION_PARTITIONS, collectionPartition } from '../../graph/partitions.ts';
import { publishDocuments } from '../../graph/snapshot/publish.ts';
import type { Storage } from '../../graph/storage.ts';
import { planStep, type StepType } from '../step.ts';

const PAGES_PER_STEP = 10;

/** Removes some documents of a deleted collection, with every part that is left in it. */
export async function purgeNow({ table }: Storage, collection: CollectionRef, ids: readonly string[]): Promise<void> {
  await table.deleteMany(ids.map((id) => recordKey(collection, id)));
  await table.deleteMany(await table.all(collectionPartition(collection, 'parts'), { attributes: [] }));
}

/** Follows `eraseDocument`: removes whatever else is left of the document. */
export const unpublishDocument: StepType<{ readonly id: string }> = {
  name: 'unpublish-document',

  async run({ id }, { services, job }) {
    const collection = job.collection!;
    await sweepParts(services.table, collection, id);
    if (!(await publishDocuments(services, collection, [id]))) await purgeNow(services, collection, [id]);
    return { completed: 1 };
  },

  /** A deletion is never abandoned. */
  async giveUp(input, { spawn }) {
    await spawn(0, planStep(unpublishDocument, input, 1));
    return {};
  },
};

/** Follows `hideCollection`: erases all that is kept under the collection's id. */
export const purgeCollection: StepType<null> = {
  name: 'purge-collection',

  async run(_, { services: { table, blobs }, job, spawn }) {
    const collection = job.collection!;
    if (await reloadCollection(table, collection))
      return { error: 'The request failed before the collection was deleted.' };
    let [completed, pages] = [0, 0];
    for (const kind of COLLECTION_PARTITIONS) {
      let after: string | undefined;
      do {
        if (++pages > PAGES_PER_STEP + COLLECTION_PARTITIONS.length) {
          await spawn(0, planStep(purgeCollection, null));
          return { completed };
        }
        const range = { after, attributes: ['digest'] };
        const page = await table.page<{ pk: string; sk: string; digest?: string }>(
          collectionPartition(collection, kind),
          range,
        );
        await table.deleteMany(page.items);
        if (kind === 'documents') completed += page.items.filter(({ digest }) => digest).length;
        after = page.next;
      } while (after);
    }
    for (const kind of Object.keys(BLOB_PREFIXES) as (keyof typeof BLOB_PREFIXES)[])
      await blobs.delete(await blobs.list(collectionPrefix(collection, kind)));
    return { completed };
  },

  async giveUp(input, { spawn }) {
    await spawn(0, planStep(purgeCollection, input));
    return {};
  },
};

import { listRecords } from '../../graph/read-documents.ts';
import { publishDocuments } from '../../graph/snapshot/publish.ts';
import { dropLostSegments } from '../../graph/snapshot/sweep.ts';
import { inDocumentBatches } from '../document-batches.ts';
import { planStep, type StepType } from '../step.ts';
import { extractDocuments } from './extract-documents.ts';

interface WalkInput {
  /** Whether documents that are done are extracted again, or only the others. */
  readonly isForced: boolean;
  readonly after?: string | undefined;
  /** One page of ids with their lengths, and where the next page starts. Left out, the step reads it. */
  readonly page?: {
    readonly documents: readonly [id: string, characters: number][];
    readonly next?: string | undefined;
  };
}

/**
 * Goes through a collection a page at a time. A page is fixed in a step of its own before it is acted on: two runs
 * of one step could read different pages, and leave a gap between them.
 */
export const walkCollection: StepType<WalkInput> = {
  name: 'walk-collection',

  async run({ isForced, after, page }, { services, job, spawn }) {
    const collection = job.collection!;
    if (page) {
      if (page.next) await spawn(0, planStep(walkCollection, { isForced, after: page.next }));
      for (const [index, batch] of inDocumentBatches(page.documents, ([, characters]) => characters).entries()) {
        const ids = batch.map(([id]) => id);
        if (ids.length > 0) await spawn(index + 1, planStep(extractDocuments, { ids, isForced }, ids.length));
      }
      return {};
    }

    if (isForced && !after) await dropLostSegments(services, collection);
    const range = { after, limit: 300, attributes: ['status', 'characters'] };
    const { items, next } = await listRecords(services.table, collection, range);
    // Had a lost segment held a removal, an older one would show that document again.
    const deleted = items.filter(({ status }) => status === 'DELETED').map(({ sk }) => sk);
    if (isForced && deleted.length > 0) await publishDocuments(services, collection, deleted);
    const documents = items
      .filter(({ status }) => status !== 'DELETED' && (isForced || status !== 'DONE'))
      .map(({ sk, characters = 0 }): [string, number] => [sk, characters]);
    await spawn(0, planStep(walkCollection, { isForced, page: { documents, next } }));
    return {};
  },
};

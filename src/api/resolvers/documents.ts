import { listCollections } from '../../graph/collections.ts';
import type { DocumentRecord, DocumentStatus } from '../../graph/document-record.ts';
import { figuresOf } from '../../graph/queries/figures.ts';
import { listRecords } from '../../graph/read-documents.ts';
import type { Page, Range } from '../../graph/table.ts';
import { MAX_READ_CHARACTERS } from '../budget.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { tablePage } from '../paging.ts';

const MAX_PAGE_CHARACTERS = MAX_READ_CHARACTERS / 5;
const MAX_READS_PER_PAGE = 20;

/** Reads on until the page is full, holds about a megabyte of text, or has passed over many that do not match. */
async function fillPage(
  read: (range: Range) => Promise<Page<DocumentRecord>>,
  isWanted: (record: DocumentRecord) => boolean,
  { after, limit }: Range & { limit: number },
): Promise<Page<DocumentRecord>> {
  const items: DocumentRecord[] = [];
  let [next, characters] = [after, 0];
  for (let reads = 0; reads < MAX_READS_PER_PAGE; reads++) {
    const page = await read({ after: next, limit: reads === 0 ? limit + 1 : 1000 });
    for (const record of page.items.filter(isWanted)) {
      if (items.length === limit || characters >= MAX_PAGE_CHARACTERS) return { items, next: items.at(-1)!.sk };
      items.push(record);
      characters += record.characters ?? 0;
    }
    if (!(next = page.next)) break;
  }
  return { items, next };
}

export const documentResolvers: Resolvers = {
  Query: {
    async collections(_, page, context) {
      const { nodes, pageInfo } = await tablePage(context, 'collections', page, (range) =>
        listCollections(context.services.table, context.tenant, range),
      );
      return { nodes: nodes.map(context.viewOf), pageInfo };
    },
    collection: (_, { name }, { findView }) => findView(name),
    document: async (_, { collection, id }, { findView }) => (await findView(collection))?.document(id),
    async documents(_, { collection, status, ...page }, context) {
      const view = await context.view(collection);
      const read = (range: Range) => listRecords(context.services.table, view.collection, range);
      const isWanted = (record: DocumentRecord) => (status ? record.status === status : record.status !== 'DELETED');
      const { nodes, pageInfo } = await tablePage(context, ['documents', view.collection.id, status], page, (range) =>
        fillPage(read, isWanted, range),
      );
      const documents = await Promise.all(nodes.map(async (record) => view.open(record)));
      return { nodes: documents.filter((document) => document !== undefined), pageInfo };
    },
  },
  Collection: {
    name: ({ collection }) => collection.name,
    createdAt: ({ collection }) => collection.createdAt,
    documentCount: async (view) => (await view.snapshot()).documentCount,
    figures: async (view) => figuresOf(await view.snapshot()),
  },
  Document: {
    status: ({ record }) => record.status as DocumentStatus,
    failureReason: ({ record }) => record.failureReason,
    submittedAt: ({ record }) => record.submittedAt!,
    modelVersion: ({ record }) => record.modelVersion,
    mentions: ({ result }) => result?.mentions ?? [],
    relations: ({ result }) => result?.relations ?? [],
  },
};

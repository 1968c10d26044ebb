import { address, type Params } from './route.ts';

const inCollection = (collection: string, path: readonly string[], params?: Params) =>
  address(['collections', collection, ...path], params);

export const to = {
  annotate: () => address([]),
  collections: () => address(['collections']),
  console: () => address(['console']),
  admin: () => address(['admin']),
  overview: (collection: string) => inCollection(collection, []),
  concept: (collection: string, id: string, params?: Params) => inCollection(collection, ['concepts', id], params),
  compare: (collection: string, params?: Params) => inCollection(collection, ['compare'], params),
  graph: (collection: string, node?: string) => inCollection(collection, ['graph'], { node }),
  documents: (collection: string) => inCollection(collection, ['documents']),
  document: (collection: string, id: string) => inCollection(collection, ['documents', id]),
  imports: (collection: string) => inCollection(collection, ['imports']),
};

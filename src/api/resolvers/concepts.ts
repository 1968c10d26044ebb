import { AnamnesisError } from '../../domain/errors.ts';
import type { Terminology } from '../../terminology/terminology.ts';
import type { CollectionView } from '../collection-view.ts';
import type { Context } from '../context.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import type { ConceptModel } from '../models.ts';
import { listPage } from '../paging.ts';

const MAX_SEARCH_LENGTH = 500;
const MAX_SEARCH_RESULTS = 1000;

export function searchConcepts({ withTerminology }: Context, search: string, most: number) {
  if (search.length > MAX_SEARCH_LENGTH)
    throw new AnamnesisError('LIMIT_EXCEEDED', `A search is at most ${MAX_SEARCH_LENGTH} characters long.`);
  return withTerminology((terminology) => terminology.search(search, Math.min(most, MAX_SEARCH_RESULTS)));
}

async function findConcept(context: Context, view: CollectionView | undefined, id: string) {
  return (await context.withTerminology((terminology) => terminology.concept(id))) ?? view?.conceptInDocuments(id);
}

/** A concept of the graph. It has no name only between the deletion of its last document and the end of that job. */
export const conceptIn = async (context: Context, view: CollectionView, id: string): Promise<ConceptModel> =>
  (await findConcept(context, view, id)) ?? { id, name: id };

const conceptsOf = (terminology: Terminology, ids: readonly string[]) =>
  ids.flatMap((id) => terminology.concept(id) ?? []);

export const conceptResolvers: Resolvers = {
  Query: {
    concepts: (_, { search, ...page }, context) =>
      listPage(context, ['concepts', search], page, (needed) => searchConcepts(context, search, needed)),
    concept: async (_, { id, collection }, context) =>
      findConcept(context, collection ? await context.findView(collection) : undefined, id),
  },
  Concept: {
    types: ({ id, types = [] }, _, { withTerminology }) =>
      withTerminology((known) => known.concept(id)?.types ?? types),
    synonyms: ({ id }, _, { withTerminology }) => withTerminology((known) => known.concept(id)?.synonyms ?? []),
    codes: ({ id }, _, { withTerminology }) => withTerminology((known) => known.concept(id)?.codes ?? []),
    parents: ({ id }, _, { withTerminology }) =>
      withTerminology((known) => conceptsOf(known, known.concept(id)?.parentIds ?? [])),
    async children({ id }, page, context) {
      const known = await context.withTerminology((terminology) => terminology);
      const { nodes, pageInfo } = await listPage(context, ['children', id], page, () => known.childIds(id));
      return { nodes: conceptsOf(known, nodes), pageInfo };
    },
  },
};

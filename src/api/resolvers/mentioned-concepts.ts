import { MENTION_TYPES } from '../../domain/concept.ts';
import { documentsMentioning, rankMentionedConcepts, rankNeighbors } from '../../graph/queries/concepts.ts';
import type { Ranked } from '../../graph/queries/ranking.ts';
import { queryKey } from '../../graph/queries/statement-query.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Graph } from '../models.ts';
import { graphPage } from '../paging.ts';
import { conceptExpander, readStatementQuery } from '../statement-filter.ts';
import { conceptIn, searchConcepts } from './concepts.ts';

const SEARCH_CANDIDATES = 300;

const asConceptCounts = <Page extends { graph: Graph; nodes: readonly Ranked[] }>(page: Page) => ({
  ...page,
  nodes: page.nodes.map(({ key, count }) => ({ view: page.graph.view, conceptId: key, documentCount: count })),
});

export const mentionedConceptResolvers: Resolvers = {
  Query: {
    async mentionedConcepts(_, { collection, type, search, ...page }, context) {
      const view = await context.view(collection);
      const matches = search ? await searchConcepts(context, search, SEARCH_CANDIDATES) : undefined;
      const tagged = MENTION_TYPES.find((known) => known === type);
      // No document has a mention of a type that the model does not tag.
      const among = type && !tagged ? new Set<string>() : matches && new Set(matches.map(({ id }) => id));
      const read = ({ snapshot }: Graph) => rankMentionedConcepts(snapshot, tagged, among);
      return asConceptCounts(await graphPage(context, view, ['mentioned', type, search], page, read));
    },

    async neighbors(_, { collection, concept, filter, ...page }, context) {
      const view = await context.view(collection);
      const query = await readStatementQuery(context, view.collection, { filter });
      const center = (await conceptExpander(context, filter?.includeDescendants))(concept);
      const read = ({ snapshot }: Graph) => rankNeighbors(snapshot, query, center);
      return asConceptCounts(await graphPage(context, view, queryKey('neighbors', concept, query), page, read));
    },

    async conceptDocuments(_, { collection, concept, includeDescendants, ...page }, context) {
      const view = await context.view(collection);
      const concepts = (await conceptExpander(context, includeDescendants))(concept);
      const read = ({ snapshot }: Graph) => documentsMentioning(snapshot, concepts);
      const found = await graphPage(context, view, ['mentioning', concept, includeDescendants], page, read);
      const documents = await Promise.all(found.nodes.map(view.document));
      return { ...found, nodes: documents.filter((document) => document !== undefined) };
    },
  },
  ConceptCount: {
    concept: ({ view, conceptId }, _, context) => conceptIn(context, view, conceptId),
  },
};

import { SIGNATURES } from '../../domain/relation.ts';
import { digestOf } from '../../graph/ids.ts';
import { countAuthors, countDocuments, countOutcomes, meanConfidence } from '../../graph/queries/associations.ts';
import { rankAssociations, readAssociations } from '../../graph/queries/associations.ts';
import { rankContexts } from '../../graph/queries/context-counts.ts';
import { byConfidence, passagesOf, relationOf } from '../../graph/queries/evidence.ts';
import { queryKey } from '../../graph/queries/statement-query.ts';
import { documentIdOf, findStatements, type Statement } from '../../graph/queries/statements.ts';
import type { Snapshot } from '../../graph/snapshot/snapshot.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import type { AssociationModel, EvidenceModel, Graph } from '../models.ts';
import { graphPage } from '../paging.ts';
import { conceptExpander, readStatementQuery } from '../statement-filter.ts';
import { conceptIn } from './concepts.ts';

/** A statement whose document has since been deleted or replaced is left out. */
async function withDocuments<Page extends { graph: Graph; nodes: readonly Statement[] }>(page: Page) {
  async function evidenceOf(statement: Statement): Promise<EvidenceModel[]> {
    const document = await page.graph.view.document(documentIdOf(statement));
    const relation = document && relationOf(statement, document);
    return relation ? [{ document, relation }] : [];
  }
  return { ...page, nodes: (await Promise.all(page.nodes.map(evidenceOf))).flat() };
}

const withView = <Node, Page extends { graph: Graph }>(page: Page & { nodes: readonly Node[] }) => ({
  ...page,
  nodes: page.nodes.map((node) => ({ ...node, view: page.graph.view })),
});

const statementsOf = (association: AssociationModel, { snapshot }: Graph) =>
  snapshot === association.graph.snapshot ? association.statements : association.statementsIn(snapshot);

export const associationResolvers: Resolvers = {
  Query: {
    async associations(_, { collection, first, after, minDocumentCount, ...args }, context) {
      const view = await context.view(collection);
      const query = await readStatementQuery(context, view.collection, args);
      const scope = digestOf(queryKey(query));
      const { graph, nodes, ...page } = await graphPage(
        context,
        view,
        ['associations', scope, minDocumentCount],
        { first, after },
        ({ snapshot }) => rankAssociations(snapshot, query, minDocumentCount),
      );
      const associations = readAssociations(graph.snapshot, query, nodes).map((association, at) => ({
        ...association,
        graph,
        scope: scope + nodes[at]!.key,
        statementsIn: (snapshot: Snapshot) => readAssociations(snapshot, query, [nodes[at]!])[0]!.statements,
      }));
      return { ...page, nodes: associations };
    },

    async evidence(_, { collection, first, after, stance, ...args }, context) {
      const view = await context.view(collection);
      const query = { ...(await readStatementQuery(context, view.collection, args)), stance };
      const scope = queryKey('evidence', query);
      const read = ({ snapshot }: Graph) =>
        snapshot.remember(scope, () => byConfidence(findStatements(snapshot, query)));
      return withDocuments(await graphPage(context, view, scope, { first, after }, read));
    },

    async contextCounts(_, { collection, first, after, kind, about, ...args }, context) {
      const view = await context.view(collection);
      const query = { ...(await readStatementQuery(context, view.collection, args)), stance: 'ASSERTED' } as const;
      const expand = await conceptExpander(context, args.filter?.includeDescendants);
      const wanted = { kind: kind ?? undefined, about: about ? expand(about) : undefined };
      const scope = queryKey('contexts', query, wanted);
      const read = ({ snapshot }: Graph) =>
        snapshot.remember(scope, () =>
          rankContexts(findStatements(snapshot, { ...query, context: [...(query.context ?? []), wanted] }), wanted),
        );
      return withView(await graphPage(context, view, scope, { first, after }, read));
    },
  },

  Association: {
    subject: ({ graph, subject }, _, context) => conceptIn(context, graph.view, subject),
    object: ({ graph, object }, _, context) => conceptIn(context, graph.view, object),
    category: ({ predicate }) => SIGNATURES[predicate].category,
    authorCount: ({ statements }) => countAuthors(statements.ASSERTED),
    negatedCount: ({ statements }) => countDocuments(statements.NEGATED),
    uncertainCount: ({ statements }) => countDocuments(statements.UNCERTAIN),
    meanConfidence: ({ statements }) => meanConfidence(statements.ASSERTED),
    outcomes: ({ statements }) => countOutcomes(statements.ASSERTED),

    async contextCounts(association, { kind, ...page }, context) {
      const read = (graph: Graph) =>
        rankContexts(statementsOf(association, graph).ASSERTED, { kind: kind ?? undefined });
      return withView(await graphPage(context, association.graph, [association.scope, kind], page, read));
    },

    async evidence(association, { stance, ...page }, context) {
      const read = (graph: Graph) => byConfidence(statementsOf(association, graph)[stance]);
      return withDocuments(await graphPage(context, association.graph, [association.scope, stance], page, read));
    },
  },

  ContextCount: {
    about: ({ view, about }, _, context) => conceptIn(context, view, about),
    concept: ({ view, concept }, _, context) => (concept ? conceptIn(context, view, concept) : null),
  },

  Evidence: {
    passages: ({ document, relation }) => passagesOf(document.text, relation),
  },
};

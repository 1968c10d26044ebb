import { requireAnyScope } from '../../access/principal.ts';
import { MENTION_TYPES, type MentionType } from '../../domain/concept.ts';
import { badInput } from '../../import/row.ts';
import * as jobs from '../../jobs/terminology-jobs.ts';
import { defineTerm, type Editor, hideTerm, resetTerm } from '../../ontology/edits.ts';
import { isEveryday } from '../../ontology/layers/layer-file.ts';
import type { LayeredTerminology } from '../../ontology/layers/layered.ts';
import type { Mapping, TermEdit } from '../../ontology/layers/own-terms.ts';
import { mappingsBetween, mappingsOfImport, reviewMapping } from '../../ontology/mappings.ts';
import { readImports } from '../../ontology/store.ts';
import { byText } from '../../terminology/lists.ts';
import type { CollectionView } from '../collection-view.ts';
import type { Context } from '../context.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { listPage } from '../paging.ts';
import { jobModel } from './jobs.ts';

type Maybe<T> = T | null | undefined;

/** Read afresh each time, since an earlier mutation of the same request may have changed it. */
const layered = ({ services, tenant }: Context) => services.terminologies.layered(tenant);

const editorOf = async (context: Context): Promise<Editor> => ({
  ...{ table: context.services.table, tenant: context.tenant },
  terminology: await layered(context),
});

function taggedType(type: Maybe<string>): MentionType | undefined {
  const known = MENTION_TYPES.find((it) => it === type);
  if (type && !known) throw badInput(`The type must be one of ${MENTION_TYPES.join(', ')}.`);
  return known;
}

async function twoViews(context: Context, names: readonly string[]): Promise<CollectionView[]> {
  if (names.length !== 2 || names[0] === names[1]) throw badInput('Name two different collections.');
  return Promise.all(names.map((name) => context.view(name)));
}

async function viewsUnlessSource(context: Context, source: Maybe<string>, collections: Maybe<readonly string[]>) {
  if (Boolean(source) === Boolean(collections)) throw badInput('Give either `source` or `collections`.');
  if (!collections) return [];
  // The names of local concepts are writers' words.
  requireAnyScope(context.principal, ['READ']);
  return twoViews(context, collections);
}

const editModel = (terminology: LayeredTerminology, { text, meaning }: TermEdit) => ({
  text,
  isHidden: !meaning,
  isEverydayWord: isEveryday(terminology.shipped, text),
  type: meaning?.type,
  concept: meaning && terminology.concepts.ref(meaning.conceptId),
});

async function edited(context: Context, change: (editor: Editor) => Promise<TermEdit>) {
  const edit = await change(await editorOf(context));
  context.forgetTerminology();
  return editModel(await layered(context), edit);
}

async function mappingModel({ concepts }: LayeredTerminology, mapping: Mapping, views: readonly CollectionView[] = []) {
  async function nameOf(id: string) {
    const found = await Promise.all(views.map((view) => view.conceptInDocuments(id)));
    return concepts.nameOf(id) ?? found.find(Boolean)?.name;
  }
  const [subjectName, objectName] = await Promise.all([nameOf(mapping.subjectId), nameOf(mapping.objectId)]);
  return { ...mapping, subjectName, objectName };
}

export const terminologyResolvers: Resolvers = {
  Query: {
    async terminologies(_, __, context) {
      return (await readImports(context.services.table, context.tenant)).map((item) => {
        const count = async (status: Mapping['status']) =>
          mappingsOfImport(await layered(context), item.name).filter((it) => it.status === status).length;
        return { ...item, count };
      });
    },
    async termEdits(_, page, context) {
      const terminology = await layered(context);
      const sorted = () => terminology.own.edits.toSorted((a, b) => byText(a.text, b.text));
      const { nodes, pageInfo } = await listPage(context, ['termEdits'], page, sorted);
      return { nodes: nodes.map((edit) => editModel(terminology, edit)), pageInfo };
    },
    async mappings(_, { source, collections, status, ...page }, context) {
      const views = await viewsUnlessSource(context, source, collections);
      const terminology = await layered(context);
      const ids = views.map(({ collection }) => collection.id);
      const all = source ? mappingsOfImport(terminology, source) : mappingsBetween(terminology, ids);
      const wanted = all.filter((it) => it.status === (status ?? it.status));
      const { nodes, pageInfo } = await listPage(context, ['mappings', source, ids, status], page, () => wanted);
      const models = await Promise.all(nodes.map((mapping) => mappingModel(terminology, mapping, views)));
      return { nodes: models, totalCount: wanted.length, pageInfo };
    },
  },

  Mutation: {
    createTerminologyUpload: (_, { bytes }, { services, tenant }) =>
      jobs.createTerminologyUpload(services, tenant, bytes),
    async importTerminology(_, { name, files, type, language, encoding }, context) {
      const settings = { name, type: taggedType(type), language, encoding: encoding ?? undefined };
      return jobModel(
        context,
        await jobs.startTerminologyImport(context.services, context.tenant, { settings, files }),
      );
    },
    removeTerminology: async (_, { name }, context) =>
      jobModel(context, await jobs.startTerminologyRemoval(context.services, context.tenant, name)),

    addTerm: (_, { text, type, ...ids }, context) =>
      edited(context, (editor) => defineTerm(editor, text, { ...ids, type: taggedType(type) })),
    relinkTerm(_, { text, conceptId, type }, context) {
      if (!conceptId) throw badInput('Give the id of the concept that the term is to name.');
      return edited(context, (editor) => defineTerm(editor, text, { conceptId, type: taggedType(type) }));
    },
    hideTerm: (_, { text }, context) => edited(context, (editor) => hideTerm(editor, text)),
    resetTerm: async (_, { text }, context) =>
      resetTerm(await editorOf(context), text).finally(context.forgetTerminology),

    async reviewMapping(_, { subjectId, objectId, accept }, context) {
      const editor = await editorOf(context);
      const status = accept ? 'ACCEPTED' : 'REJECTED';
      const mapping = await reviewMapping(editor, { subjectId, objectId, status, reviewer: context.principal.name });
      context.forgetTerminology();
      return mappingModel(editor.terminology, mapping);
    },
    async alignCollections(_, { collections }, context) {
      const both = (await twoViews(context, collections)).map(({ collection }) => collection);
      return jobModel(context, await jobs.startAlignment(context.services, context.tenant, both));
    },
    async exportMappings(_, { source, collections }, context) {
      const both = (await viewsUnlessSource(context, source, collections)).map(({ collection }) => collection);
      return jobModel(
        context,
        await jobs.startMappingExport(context.services, context.tenant, source || undefined, both),
      );
    },
    async exportModule(_, { concepts, collection: name, source }, context) {
      const collection = name ? await context.collectionToChange(name) : undefined;
      const request = { conceptIds: concepts, source: source || undefined };
      return jobModel(context, await jobs.startModuleExport(context.services, context.tenant, request, collection));
    },
  },

  ImportedTerminology: {
    mergedCount: ({ count }) => count('ACCEPTED'),
    pendingCount: ({ count }) => count('PENDING'),
  },
};

import { requireAnyScope } from '../../access/principal.ts';
import { isLocal } from '../../domain/concept.ts';
import { AnamnesisError } from '../../domain/errors.ts';
import { checkExportRequest } from '../../export/request.ts';
import { EXAMPLE_CONDITION, sparqlExamples } from '../../export/sparql/examples.ts';
import { liveFiles } from '../../jobs/export-files.ts';
import { answerSparql, startExport, startSparql } from '../../jobs/export-jobs.ts';
import { readExtracted } from '../../jobs/steps/export-documents.ts';
import type { Terminology } from '../../terminology/terminology.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { jobModel } from './jobs.ts';

const MAX_INLINE_BYTES = 4_000_000;
const CANDIDATES = 5;

function conditionId(terminology: Terminology, written: string): string {
  if (isLocal(written) || terminology.concept(written)) return written;
  const matches = terminology.search(written, CANDIDATES);
  const match = matches.find(({ types }) => types.includes('DISEASE') || types.includes('SYMPTOM'));
  if (match) return match.id;
  throw new AnamnesisError('NOT_FOUND', 'The terminology has no condition of this name or id.');
}

export const exportResolvers: Resolvers = {
  Query: {
    async exportDocument(_, { collection: name, id, format, options }, { services, tenant, view, budget }) {
      const request = checkExportRequest(name, format, { ...options, documentId: id });
      const document = await readExtracted(services.table, (await view(name)).collection, id);
      budget.readCharacters(document.text.length);
      const { renderExport } = await import('../../export/write-export.ts');
      const files = await renderExport([document], request, await services.terminology(tenant));
      if (files.reduce((sum, { content }) => sum + Buffer.byteLength(content), 0) <= MAX_INLINE_BYTES) return files;
      throw new AnamnesisError('LIMIT_EXCEEDED', 'The files are over 4 MB. Use exportCollection with `documentId`.');
    },
    async sparql(_, given, { services, tenant }) {
      const { head, results, boolean, truncated } = await answerSparql(services, tenant, given);
      return { variables: head.vars ?? [], rows: results?.bindings ?? [], boolean, truncated };
    },
    sparqlExamples: (_, { condition }, { withTerminology }) =>
      withTerminology((terminology) => {
        const id = condition ? conditionId(terminology, condition) : EXAMPLE_CONDITION;
        const about = { id, name: terminology.concept(id)?.name ?? id };
        return sparqlExamples(id).map((example) => ({ ...example, condition: about }));
      }),
  },

  Mutation: {
    async exportCollection(_, { collection: name, format, documentId, options }, context) {
      const collection = await context.collectionToChange(name);
      return jobModel(context, await startExport(context.services, collection, format, { ...options, documentId }));
    },
    runSparql: async (_, given, context) =>
      jobModel(context, await startSparql(context.services, context.tenant, given)),
  },

  Job: {
    async files(job, _, { services, principal }) {
      const files = await liveFiles(services, job);
      // A key that may only write can see every job, but not what the documents say.
      if (files.length > 0) requireAnyScope(principal, ['READ']);
      return Promise.all(files.map(async (file) => ({ ...file, url: await services.blobs.downloadUrl(file.key) })));
    },
  },
};

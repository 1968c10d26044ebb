import type { ReadOptions } from '../../import/options.ts';
import * as documentJobs from '../../jobs/document-jobs.ts';
import { findJob, listJobs, readFailures, sumSteps, type Job, type Progress } from '../../jobs/job.ts';
import { createUpload, withUpload } from '../../jobs/uploads.ts';
import type { Context } from '../context.ts';
import type { FileOptions, Resolvers } from '../generated/resolvers.ts';
import type { JobModel } from '../models.ts';
import { listPage, tablePage } from '../paging.ts';

/** What every resolver that gives a Job returns. */
export function jobModel({ services }: Context, job: Job): JobModel {
  let progress: Promise<Progress> | undefined;
  return { ...job, progress: async () => job.summary ?? (progress ??= sumSteps(services.table, job)) };
}

const withoutNulls = <T extends object>(input: T | null | undefined) =>
  Object.fromEntries(Object.entries(input ?? {}).filter(([, value]) => value !== null)) as {
    [name in keyof T]?: NonNullable<T[name]>;
  };

function readOptions(options: FileOptions | null | undefined): ReadOptions {
  const { dateOrder, ...rest } = withoutNulls(options);
  return { ...rest, dateOrder: dateOrder && ({ DMY: 'dmy', MDY: 'mdy' } as const)[dateOrder] };
}

export const jobResolvers: Resolvers = {
  Query: {
    async job(_, { id }, context) {
      const job = await findJob(context.services.table, context.tenant, id);
      return job && jobModel(context, job);
    },
    async jobs(_, { collection, ...page }, context) {
      const { nodes, pageInfo } = await tablePage(context, ['jobs', collection], page, (range) =>
        listJobs(context.services.table, context.tenant, range),
      );
      const wanted = nodes.filter((job) => !collection || job.collection?.name === collection);
      return { nodes: wanted.map((job) => jobModel(context, job)), pageInfo };
    },
    async uploadColumns(_, { uploadId, options }, { services, tenant }) {
      const { readColumnNames } = await import('../../import/read-documents.ts');
      return withUpload(services.blobs, tenant, uploadId, (file) => readColumnNames(file, readOptions(options)));
    },
  },

  Mutation: {
    submitDocuments: async (_, { collection, documents }, context) =>
      jobModel(context, await documentJobs.submitDocuments(context.services, context.tenant, collection, documents)),
    createUpload: (_, { fileName, bytes }, { services, tenant }) =>
      createUpload(services.blobs, tenant, fileName, bytes),
    async importUpload(_, { collection, uploadId, columns, options }, context) {
      const named = Object.entries(withoutNulls(columns)).map(([role, name]) => [role, name || false]);
      const all = { ...readOptions(options), columns: Object.fromEntries(named) };
      return jobModel(
        context,
        await documentJobs.importUpload(context.services, context.tenant, collection, uploadId, all),
      );
    },
    async retryDocuments(_, { collection: name, ids }, context) {
      const collection = await context.collectionToChange(name);
      return jobModel(context, await documentJobs.retryDocuments(context.services, collection, ids ?? undefined));
    },
    async reextractCollection(_, { collection: name }, context) {
      const collection = await context.collectionToChange(name);
      return jobModel(context, await documentJobs.reextractCollection(context.services, collection));
    },
    async deleteDocument(_, { collection: name, id }, context) {
      const collection = await context.collectionToChange(name);
      return jobModel(context, await documentJobs.deleteDocument(context.services, collection, id));
    },
    async deleteCollection(_, { collection: name }, context) {
      const collection = await context.collectionToChange(name);
      return jobModel(context, await documentJobs.deleteCollection(context.services, collection));
    },
  },

  Job: {
    collection: ({ collection }) => collection?.name,
    status: ({ startedAt, finishedAt }) => (finishedAt ? 'DONE' : startedAt ? 'RUNNING' : 'QUEUED'),
    total: async (job) => (await job.progress()).total,
    completed: async (job) => (await job.progress()).completed,
    failed: async (job) => (await job.progress()).failed,
    error: async (job) => (await job.progress()).error,
    failures: (job, page, context) =>
      listPage(context, ['failures', job.id], page, (needed) =>
        job.summary?.failed === 0 ? [] : readFailures(context.services.table, job, needed),
      ),
  },
};

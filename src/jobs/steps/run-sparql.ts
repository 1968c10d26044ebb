import { AnamnesisError } from '../../domain/errors.ts';
import { SPARQL_LIMITS } from '../../export/sparql/limits.ts';
import { prepareQuery } from '../../export/sparql/query-text.ts';
import type { CollectionRef } from '../../graph/collections.ts';
import { chargeFiles, dropIfDeleted, newExportFolder, type FilesOutput } from '../export-files.ts';
import type { StepType } from '../step.ts';
import { reloadAll } from './align-collections.ts';

interface SparqlInput {
  readonly collections: readonly CollectionRef[];
  /** The query is a blob, since it may quote someone's words. */
  readonly queryKey: string;
  readonly maxRows: number;
  readonly seconds: number;
}

const NAME = 'results.json';

export const runSparql: StepType<SparqlInput> = {
  name: 'run-sparql',

  async run({ collections: refs, queryKey, maxRows, seconds }, { services, job }) {
    const { table, blobs } = services;
    const collections = await reloadAll(table, refs);
    const query = await blobs.get(queryKey);
    if (!query) throw new AnamnesisError('NOT_FOUND', 'The query expired before it could run.');

    const { datasetOf } = await import('../../export/sparql/dataset.ts');
    const dataset = datasetOf(table, await services.terminology(job.tenant), collections);
    const limits = { ...SPARQL_LIMITS.background, seconds };
    const json = await services.sparql.query('background', dataset, prepareQuery(query.toString(), maxRows), limits);

    const file = { name: NAME, key: newExportFolder(refs[0]!) + NAME, bytes: Buffer.byteLength(json) };
    const output: FilesOutput = { files: [file], collections: refs };
    await chargeFiles(services, job, output.files);
    await blobs.put(file.key, Buffer.from(json));
    await dropIfDeleted(services, output);
    return { completed: job.expected, output };
  },

  cleanUp: ({ queryKey }, { services }) => services.blobs.delete([queryKey]),
};

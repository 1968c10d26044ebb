import type { ExportFormat } from '../export/formats.ts';
import { checkExportRequest, type ExportOptions } from '../export/request.ts';
import type { Lane } from '../export/sparql/engine.ts';
import { checkGraphSize, checkSparqlArguments, SPARQL_LIMITS, type SparqlArguments } from '../export/sparql/limits.ts';
import { prepareQuery } from '../export/sparql/query-text.ts';
import type { SparqlResult } from '../export/sparql/result.ts';
import { findCollection, noSuchCollection, refOf, type Collection } from '../graph/collections.ts';
import { checkBytesLeft, newExportFolder } from './export-files.ts';
import type { Job } from './job.ts';
import type { Services } from './services.ts';
import { startJob } from './start-job.ts';
import { planStep } from './step.ts';
import { exportDocuments, PART_LIMITS, readExtracted } from './steps/export-documents.ts';
import { runSparql } from './steps/run-sparql.ts';

/** A replaced document counts twice, but no snapshot has to be loaded. */
const atMost = ({ segments }: Collection): number => segments.reduce((sum, { size }) => sum + size, 0);

export async function startExport(
  services: Services,
  collection: Collection,
  format: ExportFormat,
  options: ExportOptions,
  partLimits = PART_LIMITS,
): Promise<Job> {
  const request = checkExportRequest(collection.name, format, options);
  await checkBytesLeft(services, collection.tenant);
  if (request.documentId) await readExtracted(services.table, collection, request.documentId);
  return startJob(services, {
    ...{ tenant: collection.tenant, kind: 'EXPORT', collection },
    steps: [planStep(exportDocuments, { request, partLimits })],
    expected: request.documentId ? 1 : atMost(collection),
  });
}

async function checkSparql(services: Services, tenant: string, given: SparqlArguments, lane: Lane) {
  checkSparqlArguments(given, SPARQL_LIMITS[lane]);
  const query = prepareQuery(given.query, given.maxRows);
  const collections: Collection[] = [];
  let documents = 0;
  for (const name of new Set(given.collections)) {
    const collection = await findCollection(services.table, tenant, name);
    if (!collection) throw noSuchCollection();
    collections.push(collection);
    documents += (await services.snapshots.current(collection)).documentCount;
    checkGraphSize(documents, SPARQL_LIMITS[lane]);
  }
  return { query, collections, documents };
}

export async function answerSparql(services: Services, tenant: string, given: SparqlArguments): Promise<SparqlResult> {
  const { query, collections } = await checkSparql(services, tenant, given, 'interactive');
  const { datasetOf } = await import('../export/sparql/dataset.ts');
  const dataset = datasetOf(services.table, await services.terminology(tenant), collections);
  const limits = { ...SPARQL_LIMITS.interactive, seconds: given.seconds };
  return JSON.parse(await services.sparql.query('interactive', dataset, query, limits)) as SparqlResult;
}

export async function startSparql(services: Services, tenant: string, given: SparqlArguments): Promise<Job> {
  const { collections, documents } = await checkSparql(services, tenant, given, 'background');
  await checkBytesLeft(services, tenant);
  const collection = collections[0]!;
  const { query, maxRows, seconds } = given;
  const queryKey = `${newExportFolder(collection)}query.rq`;
  return startJob(services, {
    ...{ tenant, kind: 'SPARQL', collection, expected: documents },
    steps: [planStep(runSparql, { collections: collections.map(refOf), queryKey, maxRows, seconds })],
    write: () => services.blobs.put(queryKey, Buffer.from(query)),
  });
}

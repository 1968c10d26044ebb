import { isLocal } from '../../domain/concept.ts';
import { AnamnesisError } from '../../domain/errors.ts';
import { OWN_NAMESPACE } from '../../export/iris.ts';
import { BLOB_PREFIXES } from '../../graph/blob-prefixes.ts';
import type { CollectionRef } from '../../graph/collections.ts';
import { newId } from '../../graph/ids.ts';
import { rankNeighbors } from '../../graph/queries/concepts.ts';
import { mappingsBetween, mappingsOfImport } from '../../ontology/mappings.ts';
import { openAxioms } from '../../ontology/modules/axiom-file.ts';
import { extractModule, type ModuleRequest } from '../../ontology/modules/extract-module.ts';
import { moduleAsTurtle } from '../../ontology/modules/turtle.ts';
import { mappingsAsSssom } from '../../ontology/sssom.ts';
import { importBlobKey, noSuchImport, readImports } from '../../ontology/store.ts';
import { chargeFiles, dropIfDeleted, newExportFolder, type FilesOutput } from '../export-files.ts';
import type { StepContext, StepType } from '../step.ts';
import { reloadAll } from './align-collections.ts';

async function saveFile(
  { services, job }: StepContext,
  collections: readonly CollectionRef[],
  name: string,
  text: string,
) {
  const folder = collections[0]
    ? newExportFolder(collections[0])
    : `${BLOB_PREFIXES.exports}${job.tenant}/terminology/${newId()}/`;
  const bytes = Buffer.from(text);
  const output: FilesOutput = { files: [{ name, key: folder + name, bytes: bytes.length }], collections };
  await chargeFiles(services, job, output.files);
  await services.blobs.put(folder + name, bytes);
  await dropIfDeleted(services, output);
  return output;
}

/** The axioms of one import, or of all. */
async function loadAxioms({ services: { table, blobs }, job: { tenant } }: StepContext, source: string | undefined) {
  const items = (await readImports(table, tenant)).filter(({ name }) => name === (source ?? name));
  if (source && items.length === 0) throw noSuchImport();
  const files = await Promise.all(items.map(({ version }) => blobs.get(importBlobKey(tenant, version, 'axioms'))));
  if (files.includes(undefined))
    throw new AnamnesisError('RETRY_LATER', "A terminology's file is being replaced, or is lost.");
  return files.map((file) => openAxioms(file!));
}

export const exportModule: StepType<ModuleRequest> = {
  name: 'export-module',

  async run({ conceptIds, source }, context) {
    const { services, job } = context;
    const indexes = await loadAxioms(context, source);
    const terminology = await services.terminologies.layered(job.tenant);
    if (source && !terminology.imports.has(source)) throw noSuchImport();
    const collections = await reloadAll(services.table, job.collection ? [job.collection] : []);
    const seeds = new Set(conceptIds);
    for (const collection of collections) {
      const center = new Set(conceptIds.flatMap(terminology.concepts.memberIds));
      const ranking = rankNeighbors(await services.snapshots.current(collection), {}, center);
      for (const { key } of ranking.slice(0, ranking.length)) seeds.add(key);
    }
    const module = extractModule(terminology, indexes, { conceptIds: [...seeds], source });
    const turtle = moduleAsTurtle(module, `${OWN_NAMESPACE}module:${job.id}`);
    const output = await saveFile(context, job.collection ? [job.collection] : [], 'module.ttl', turtle);
    return { completed: module.names.size - module.properties.size, output };
  },
};

/** Of an import, or else of two collections. */
export const exportMappings: StepType<{
  readonly source?: string | undefined;
  readonly collections: readonly CollectionRef[];
}> = {
  name: 'export-mappings',

  async run({ source, collections }, context) {
    const { services, job } = context;
    const terminology = await services.terminologies.layered(job.tenant);
    const ids = collections.map(({ id }) => id);
    const mappings = source ? mappingsOfImport(terminology, source) : mappingsBetween(terminology, ids);

    const { localMentions } = await import('../../ontology/align/collections.ts');
    const localIds = [...new Set(mappings.flatMap(({ subjectId, objectId }) => [subjectId, objectId]).filter(isLocal))];
    const localNames = new Map<string, string>();
    for (const collection of await reloadAll(services.table, collections))
      for (const [id, { concept }] of await localMentions(services, collection, localIds))
        localNames.set(id, concept.name);

    const sssom = mappingsAsSssom({
      iri: `${OWN_NAMESPACE}mappings:${job.id}`,
      mappings,
      oboPrefixes: new Set(source ? (await loadAxioms(context, undefined)).flatMap((it) => it.oboPrefixes) : []),
      nameOf: (id) => localNames.get(id) ?? terminology.concepts.nameOf(id),
    });
    return { completed: mappings.length, output: await saveFile(context, collections, 'mappings.sssom.tsv', sssom) };
  },
};

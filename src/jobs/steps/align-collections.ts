import { noSuchCollection, reloadCollection, type Collection, type CollectionRef } from '../../graph/collections.ts';
import { NO_ITEM, type Table } from '../../graph/table.ts';
import { type Mapping, pairOf } from '../../ontology/layers/own-terms.ts';
import { checkRoom, mappingKey, MAX_ENTRIES, publishChange } from '../../ontology/store.ts';
import type { StepType } from '../step.ts';

export const reloadAll = (table: Table, refs: readonly CollectionRef[]): Promise<Collection[]> =>
  Promise.all(refs.map(async (ref) => (await reloadCollection(table, ref)) ?? Promise.reject(noSuchCollection())));

export const alignCollections: StepType<{ readonly collections: readonly CollectionRef[] }> = {
  name: 'align-collections',

  async run({ collections: refs }, { services, job: { tenant } }) {
    const { table } = services;
    const { alignLocalConcepts } = await import('../../ontology/align/collections.ts');
    const terminology = await services.terminologies.layered(tenant);
    const matches = await alignLocalConcepts(services, terminology, await reloadAll(table, refs));

    // What is stored stands, whichever way round it was found: a person may have decided it.
    const turned = ({ subjectId, objectId }: Mapping) => pairOf({ subjectId: objectId, objectId: subjectId });
    const known = new Set(terminology.own.mappings.flatMap((it) => [pairOf(it), turned(it)]));
    const fresh = matches.filter((match) => !known.has(pairOf(match)));
    checkRoom(terminology.own.mappings.length + fresh.length, MAX_ENTRIES, 'reviewed and local mappings');
    for (const { isSure, ...match } of fresh) {
      const mapping: Mapping = {
        ...match,
        status: isSure ? 'ACCEPTED' : 'PENDING',
        collectionIds: refs.map(({ id }) => id),
      };
      await table.putIf({ ...mappingKey(tenant, mapping), mapping }, NO_ITEM);
    }
    await publishChange(table, tenant);
    return { completed: matches.length };
  },
};

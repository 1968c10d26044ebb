import { isLocal } from '../../domain/concept.ts';
import type { Collection } from '../../graph/collections.ts';
import { rankMentionedConcepts } from '../../graph/queries/concepts.ts';
import { findMentions } from '../../graph/queries/find-mentions.ts';
import { allFacts } from '../../graph/snapshot/snapshot.ts';
import type { Snapshots } from '../../graph/snapshot/snapshot-cache.ts';
import type { Table } from '../../graph/table.ts';
import type { LayeredTerminology } from '../layers/layered.ts';
import { align, type Entity, type Match } from './align.ts';
import { languageOf } from './language.ts';

/** Each costs the reading of a document, for its name. */
const MOST_LOCAL_CONCEPTS = 20_000;

interface Graphs {
  readonly table: Table;
  readonly snapshots: Snapshots;
}

/** The names and types of local concepts, which only documents hold. */
export async function localMentions({ table, snapshots }: Graphs, collection: Collection, ids: readonly string[]) {
  return findMentions(table, collection, await snapshots.current(collection), ids, () => undefined);
}

/** A collection's most mentioned local concepts, and the coded ones that they are related to. */
async function entitiesOf(graphs: Graphs, collection: Collection): Promise<Entity[]> {
  const snapshot = await graphs.snapshots.current(collection);
  const ranking = rankMentionedConcepts(snapshot);
  const ids = ranking.slice(0, ranking.length).map(({ key }) => key);
  const mentions = await localMentions(graphs, collection, ids.filter(isLocal).slice(0, MOST_LOCAL_CONCEPTS));
  const related = new Map(ids.map((id) => [id, new Set<string>()]));
  for (const { statements } of allFacts(snapshot))
    for (const { triple, stance } of statements)
      if (stance === 'ASSERTED') related.get(triple.subject)?.add(triple.object);
  return ids.map((id) => {
    const mention = mentions.get(id);
    const links = { parentIds: [], relatedIds: [...related.get(id)!] };
    // A coded concept meets its like by id, and so needs no name.
    return { id, name: mention?.concept.name ?? '', synonyms: [], types: mention ? [mention.type] : [], ...links };
  });
}

/** The local concepts of two collections that are one thing in different words. Those in the same words share an id. */
export async function alignLocalConcepts(
  graphs: Graphs,
  { shipped }: LayeredTerminology,
  [first, second]: readonly Collection[],
): Promise<Match[]> {
  const matches = align(await entitiesOf(graphs, first!), await entitiesOf(graphs, second!), languageOf(shipped));
  return matches.filter(({ subjectId, objectId }) => subjectId !== objectId);
}

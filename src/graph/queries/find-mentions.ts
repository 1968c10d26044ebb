import type { Mention } from '../../domain/mention.ts';
import { inBatchesOf } from '../batches.ts';
import type { CollectionKey } from '../partitions.ts';
import { openRecord, readRecords } from '../read-documents.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Table } from '../table.ts';
import { scanMentions } from './concepts.ts';

/** A document may have been replaced or deleted since the snapshot was made, so there are others to fall back on. */
const WITNESSES = 3;

type Named = Pick<Mention, 'concept' | 'type'>;

/** In memory only. Every deletion publishes a new snapshot, which starts with none of these. */
const remembered = new WeakMap<Snapshot, Map<string, Named>>();

/** For each concept, the shortest few documents that mention it. */
function findWitnesses(layers: Snapshot['layers'], conceptIds: readonly string[]) {
  const witnesses = new Map(conceptIds.map((id) => [id, [] as { id: string; characters: number }[]]));
  for (const layer of layers) {
    const { segment } = layer;
    scanMentions(layer, new Set(conceptIds), (row, document) => {
      const found = witnesses.get(segment.conceptIds[segment.mentionConcept[row]!]!)!;
      found.push({ id: segment.documentIds[document]!, characters: segment.characters[document]! });
      found.sort((a, b) => a.characters - b.characters).splice(WITNESSES);
    });
  }
  return witnesses;
}

/**
 * A mention of each concept, from a live document. A snapshot holds only the id of a concept that the terminology
 * lacks, since its name is a writer's own words.
 */
export async function findMentions(
  table: Table,
  collection: CollectionKey,
  snapshot: Snapshot,
  conceptIds: readonly string[],
  beforeReading: (characters: number) => void,
): Promise<Map<string, Named>> {
  const mentions = remembered.get(snapshot) ?? new Map<string, Named>();
  remembered.set(snapshot, mentions);
  const missing = conceptIds.filter((id) => !mentions.has(id));
  const witnesses = findWitnesses(missing.length > 0 ? snapshot.layers : [], missing);
  for (let round = 0; round < WITNESSES; round++) {
    const asked = new Map(missing.filter((id) => !mentions.has(id)).map((id) => [id, witnesses.get(id)![round]?.id]));
    const documentIds = [...new Set(asked.values())].filter((id) => id !== undefined);
    for (const batch of inBatchesOf(100, documentIds))
      for (const [id, record] of await readRecords(table, collection, batch)) {
        beforeReading(record.characters ?? 0);
        for (const { concept, type } of (await openRecord(table, collection, record))?.result?.mentions ?? [])
          if (asked.get(concept.id) === id && !mentions.has(concept.id)) mentions.set(concept.id, { concept, type });
      }
  }
  return new Map(conceptIds.flatMap((id) => (mentions.has(id) ? [[id, mentions.get(id)!]] : [])));
}

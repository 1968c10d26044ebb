import { MENTION_TYPES, type MentionType } from '../../domain/concept.ts';
import { startOf } from '../snapshot/segment.ts';
import type { Layer, Snapshot } from '../snapshot/snapshot.ts';
import { rankMap, type Ranking } from './ranking.ts';
import { queryKey, type ConceptSet, type StatementQuery } from './statement-query.ts';
import { conceptMask, scanLayer } from './statements.ts';

export function scanMentions(
  { segment, live }: Layer,
  wanted: ConceptSet | undefined,
  visit: (row: number, document: number) => void,
) {
  const concepts = conceptMask(segment, wanted);
  if (!concepts.includes(1)) return;
  const { mentionsEnd, mentionConcept } = segment;
  for (let document = 0; document < live.length; document++) {
    if (!live[document]) continue;
    for (let row = startOf(mentionsEnd, document), end = mentionsEnd[document]!; row < end; row++)
      if (concepts[mentionConcept[row]!]) visit(row, document);
  }
}

/** Adds to `counts` the documents of one layer that `scan` gives for each concept, each once. */
function countByConcept(
  { segment: { conceptIds } }: Layer,
  counts: Map<string, number>,
  scan: (add: (concept: number, document: number) => void) => void,
): void {
  const documents = new Uint32Array(conceptIds.length);
  const lastDocument = new Int32Array(conceptIds.length).fill(-1);
  scan((concept, document) => {
    if (lastDocument[concept] !== document) documents[concept]!++;
    lastDocument[concept] = document;
  });
  documents.forEach((count, concept) => {
    if (count > 0) counts.set(conceptIds[concept]!, (counts.get(conceptIds[concept]!) ?? 0) + count);
  });
}

/** Concept ids by the number of documents that mention them in any way. */
export function rankMentionedConcepts(snapshot: Snapshot, type?: MentionType, among?: ConceptSet): Ranking {
  return snapshot.remember(queryKey('mentioned', type, among), () => {
    const typeCode = type && MENTION_TYPES.indexOf(type);
    const counts = new Map<string, number>();
    for (const layer of snapshot.layers) {
      const { mentionConcept, mentionType } = layer.segment;
      countByConcept(layer, counts, (add) =>
        scanMentions(layer, among, (row, document) => {
          if (typeCode === undefined || mentionType[row] === typeCode) add(mentionConcept[row]!, document);
        }),
      );
    }
    return rankMap(counts);
  });
}

/** The ids of the documents that mention any of these concepts, sorted. */
export function documentsMentioning(snapshot: Snapshot, concepts: ConceptSet): readonly string[] {
  return snapshot.remember(queryKey('documents', concepts), () => {
    const ids = new Set<string>();
    for (const layer of snapshot.layers)
      scanMentions(layer, concepts, (_, document) => ids.add(layer.segment.documentIds[document]!));
    return [...ids].sort();
  });
}

/** Concept ids by the number of documents that assert a relation between them and the centre. */
export function rankNeighbors(snapshot: Snapshot, query: StatementQuery, center: ConceptSet): Ranking {
  return snapshot.remember(queryKey('neighbors', query, center), () => {
    const counts = new Map<string, number>();
    const asserted = { ...query, eitherEnd: query.eitherEnd ?? center, stance: 'ASSERTED' } as const;
    for (const layer of snapshot.layers) {
      const { triple, subject, object } = layer.segment;
      const isCenter = conceptMask(layer.segment, center);
      countByConcept(layer, counts, (add) =>
        scanLayer(layer, asserted, (row, document) => {
          const from = subject[triple[row]!]!;
          const to = object[triple[row]!]!;
          if (from !== to && isCenter[from]) add(to, document);
          if (from !== to && isCenter[to]) add(from, document);
        }),
      );
    }
    return rankMap(counts);
  });
}

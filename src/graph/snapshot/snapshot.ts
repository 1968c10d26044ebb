import { LRUCache } from 'lru-cache';
import type { DocumentFacts } from './facts.ts';
import { factsAt, type Segment } from './segment.ts';

export interface Layer {
  readonly segment: Segment;
  /** By document: 1 unless a newer segment replaces or removes it. */
  readonly live: Uint8Array;
}

/** A collection's graph at one moment. It never changes. */
export interface Snapshot {
  readonly layers: readonly Layer[];
  readonly documentCount: number;
  /** Keeps the latest few answers, such as a ranking that is being paged through. */
  remember<T extends object>(question: string, answer: () => T): T;
}

/** From segments, oldest first. */
export function createSnapshot(segments: readonly Segment[]): Snapshot {
  const overridden = new Set<string>();
  const layers: Layer[] = [];
  let documentCount = 0;
  for (const segment of segments.toReversed()) {
    const live = new Uint8Array(segment.documentIds.length);
    segment.documentIds.forEach((id, document) => (documentCount += live[document] = overridden.has(id) ? 0 : 1));
    layers.unshift({ segment, live });
    if (segment === segments[0]) break;
    for (const id of segment.documentIds) overridden.add(id);
    for (const id of segment.removedIds) overridden.add(id);
  }

  const answers = new LRUCache<string, object>({ max: 16 });
  return {
    layers,
    documentCount,
    remember<T extends object>(question: string, answer: () => T): T {
      if (!answers.has(question)) answers.set(question, answer());
      return answers.get(question) as T;
    },
  };
}

export function forEachDocument({ layers }: Snapshot, visit: (segment: Segment, document: number) => void): void {
  for (const { segment, live } of layers)
    for (let document = 0; document < live.length; document++) if (live[document]) visit(segment, document);
}

/** Every document's facts as plain objects: the simple way to read a whole graph. */
export function* allFacts({ layers }: Snapshot): Generator<DocumentFacts> {
  for (const { segment, live } of layers)
    for (let document = 0; document < live.length; document++) if (live[document]) yield factsAt(segment, document);
}

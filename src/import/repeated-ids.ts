import { createHash } from 'node:crypto';
import type { ImportedDocument } from './to-document.ts';

/**
 * Watches one import for an id that comes twice, since the second document would silently replace the first.
 * The check answers NEW, SAME for an exact copy, or the problem to report.
 */
export function createIdCheck(): (document: ImportedDocument, place: string) => 'NEW' | 'SAME' | { problem: string } {
  const seen = new Map<string, { place: string; digest: number }>();
  return (document, place) => {
    const digest = createHash('sha256').update(JSON.stringify(document)).digest().readUIntBE(0, 6);
    const first = seen.get(document.id);
    if (!first) {
      // An id that was sliced out of a line would keep that part of the file in memory.
      seen.set(structuredClone(document.id), { place, digest });
      return 'NEW';
    }
    if (first.digest === digest) return 'SAME';
    return {
      problem: `It has the same id as ${first.place}. Name another id column with --id-column, or none with --no-id-column.`,
    };
  };
}

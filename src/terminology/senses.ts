import type { MentionType } from '../domain/concept.ts';
import { senseConcept, senseType, type Tables } from './file/tables.ts';
import { canName } from './records.ts';

/** The rows of the concepts that a key can name in a mention of this type, or of any, likeliest first. */
export function conceptsOfKey(tables: Tables, keyRow: number, type?: MentionType): number[] {
  const rows: number[] = [];
  if (keyRow < 0) return rows;
  // A factor is the last resort for another type: "drunk" as a symptom is a feeling, not alcohol.
  const lastResorts: number[] = [];
  for (const sense of tables.senses.at(keyRow)) {
    if (type && !canName(type, senseType(sense))) continue;
    (type && type !== 'FACTOR' && senseType(sense) === 'FACTOR' ? lastResorts : rows).push(senseConcept(sense));
  }
  return [...new Set([...rows, ...lastResorts])];
}

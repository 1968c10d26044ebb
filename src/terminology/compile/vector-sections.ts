import { bytesOf, type Sections } from '../file/packed-file.ts';
import { packStrings, StringTable } from '../file/string-table.ts';
import { groupBy } from '../lists.ts';
import type { ConceptRecord } from '../records.ts';
import { addScaled, createEncoder, type LinkingVectors, normalise, UNIT_LENGTH } from '../vectors.ts';
import type { FiledTerm } from './filed-terms.ts';

/** How much a term counts towards its concept's vector, here and in training. */
export const termWeight = ({ terms }: FiledTerm): number =>
  Math.sqrt(
    terms.reduce(
      (most, { frequency = 0, conceptId }) => (conceptId === terms[0].conceptId ? Math.max(most, frequency) : most),
      0.25,
    ),
  );

export function vectorSections(
  concepts: readonly ConceptRecord[],
  filed: readonly FiledTerm[],
  { words, dimensions, values }: LinkingVectors,
): Sections {
  const vectorWords = packStrings(words, { indexed: true });
  const encode = createEncoder(new StringTable(vectorWords), dimensions, values);
  const termsByConcept = groupBy(filed, ({ terms }) => [terms[0].conceptId]);
  const familiar = [...concepts.keys()].filter((row) => concepts[row]!.frequency);

  const centres = familiar.flatMap((row) => {
    const sum = new Float32Array(dimensions);
    for (const term of termsByConcept.get(concepts[row]!.id) ?? [])
      addScaled(sum, encode(term.key.split(' ')), 0, termWeight(term));
    return Array.from(normalise(sum), (value) => Math.round(value * UNIT_LENGTH));
  });
  return {
    vectorWords,
    featureVectors: bytesOf(values),
    familiar: bytesOf(Uint32Array.from(familiar)),
    familiarVectors: bytesOf(Int8Array.from(centres)),
  };
}

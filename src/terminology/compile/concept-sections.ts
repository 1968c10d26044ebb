import { packLists } from '../file/number-lists.ts';
import { bytesOf, type Sections } from '../file/packed-file.ts';
import { packStrings } from '../file/string-table.ts';
import { typeBits } from '../file/tables.ts';
import { withoutCycles } from '../hierarchy.ts';
import { byText, groupBy } from '../lists.ts';
import type { ConceptRecord } from '../records.ts';

export type RowOf = (conceptId: string) => number;

export function conceptSections(concepts: readonly ConceptRecord[], rowOf: RowOf): Sections {
  const parents = withoutCycles(concepts.map(({ parentIds }) => [...new Set(parentIds.map(rowOf))]));
  const children = concepts.map((): number[] => []);
  parents.forEach((rows, child) => rows.forEach((parent) => children[parent]!.push(child)));

  const curies = concepts.map(({ codes }) => [...new Set(codes.map(({ system, code }) => `${system}:${code}`))]);
  const holders = groupBy(concepts.keys(), (row) => curies[row]!);
  const codes = [...holders.keys()].sort(byText);
  const codeRows = new Map(codes.map((curie, row) => [curie, row]));
  const ids = concepts.map(({ id }) => id);
  const oneLine = (text: string) => text.replaceAll('\n', ' ');

  return {
    ids: packStrings(ids, { indexed: true }),
    names: packStrings(concepts.map(({ name }) => name)),
    synonyms: packStrings(concepts.map(({ synonyms }) => synonyms.map(oneLine).join('\n'))),
    types: Uint8Array.from(concepts, ({ types }) => typeBits(types)),
    frequencies: bytesOf(Uint32Array.from(concepts, ({ frequency }) => frequency ?? 0)),
    parents: packLists(parents),
    children: packLists(children),
    conceptCodes: packLists(curies.map((list) => list.map((curie) => codeRows.get(curie)!))),
    codes: packStrings(codes),
    codeConcepts: packLists(codes.map((curie) => holders.get(curie)!)),
  };
}

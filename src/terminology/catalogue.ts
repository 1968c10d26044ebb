import { type Code, type Concept, type ConceptRef, MENTION_TYPES } from '../domain/concept.ts';
import type { Tables } from './file/tables.ts';

function codeOf(curie: string): Code {
  const colon = curie.indexOf(':');
  return { system: curie.slice(0, colon), code: curie.slice(colon + 1) };
}

/** Turns the rows of the concept tables into objects. */
export function createCatalogue(tables: Tables) {
  const refs = new Map<number, ConceptRef>();
  const idsOf = (rows: Iterable<number>) => Array.from(rows, (row) => tables.ids.at(row));

  function ref(row: number): ConceptRef {
    let known = refs.get(row);
    if (!known) refs.set(row, (known = Object.freeze({ id: tables.ids.at(row), name: tables.names.at(row) })));
    return known;
  }

  const concept = (row: number): Concept => ({
    id: tables.ids.at(row),
    name: tables.names.at(row),
    types: MENTION_TYPES.filter((_, bit) => tables.types[row]! & (1 << bit)),
    synonyms: tables.synonyms.at(row).split('\n').filter(Boolean),
    codes: Array.from(tables.conceptCodes.at(row), (code) => codeOf(tables.codes.at(code))),
    parentIds: idsOf(tables.parents.at(row)),
  });

  /** The rows of the concepts that carry a code, given as SYSTEM:CODE. */
  function rowsWithCode(curie: string): number[] {
    const at = tables.codes.lowerBound(curie);
    return at < tables.codes.size && tables.codes.at(at) === curie ? [...tables.codeConcepts.at(at)] : [];
  }

  return { ref, concept, idsOf, rowsWithCode };
}

export type Catalogue = ReturnType<typeof createCatalogue>;

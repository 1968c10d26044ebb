import { readFileSync } from 'node:fs';
import { AnamnesisError } from '../domain/errors.ts';
import { packagePath } from '../package-path.ts';
import { createCatalogue } from './catalogue.ts';
import { listFamiliarTerms } from './familiar-terms.ts';
import { openTables } from './file/tables.ts';
import { reachable } from './hierarchy.ts';
import { createLexicon } from './lexicon.ts';
import { createLinker } from './linker.ts';
import { createNearest } from './nearest.ts';
import { readPassage } from './reading.ts';
import { searchRows } from './search.ts';
import { createKnownForms } from './short-forms.ts';
import type { Terminology } from './terminology.ts';

/** The tables in the bytes that `compileTerminology` wrote, and what reads them. */
export function openParts(file: Uint8Array) {
  const tables = openTables(file);
  const catalogue = createCatalogue(tables);
  const lexicon = createLexicon(tables);
  const knownForms = createKnownForms(tables.shortForms);
  const nearest = createNearest(tables);
  return { tables, catalogue, lexicon, knownForms, nearest, linker: createLinker(tables, catalogue, nearest) };
}

export type TerminologyParts = ReturnType<typeof openParts>;

export function terminologyOver(parts: TerminologyParts): Terminology {
  const { tables, catalogue, lexicon } = parts;
  const childRows = (row: number) => (row < 0 ? [] : tables.children.at(row));

  return {
    version: tables.version,
    concept(id) {
      const row = tables.ids.indexOf(id);
      return row < 0 ? undefined : catalogue.concept(row);
    },
    childIds: (id) => catalogue.idsOf(childRows(tables.ids.indexOf(id))),
    descendantIds: (id) => new Set(catalogue.idsOf(reachable<number>(tables.ids.indexOf(id), childRows))),
    search(query, limit) {
      const rows = new Set<number>();
      if (limit >= 1) for (const row of searchRows(parts, query)) if (rows.add(row).size >= limit) break;
      return Array.from(rows, catalogue.concept);
    },
    familiarTerms: (type) => listFamiliarTerms(tables, catalogue, type),
    read: (text, words) => readPassage(parts, { text, words, lexemes: words.map((word) => lexicon(word.text)) }),
  };
}

function readTerminologyFile(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (cause) {
    throw new AnamnesisError(
      'MODEL_UNAVAILABLE',
      'The terminology file is missing or cannot be read: install or compile it again.',
      { cause },
    );
  }
}

export const loadParts = (path = packagePath('models/terminology.bin')): TerminologyParts =>
  openParts(readTerminologyFile(path));

export const openTerminology = (file: Uint8Array): Terminology => terminologyOver(openParts(file));
export const loadTerminology = (path?: string): Terminology => terminologyOver(loadParts(path));

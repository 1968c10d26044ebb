import type { Concept } from '../../domain/concept.ts';
import { compileTerminology } from '../../terminology/compile/compile-terminology.ts';
import { NumberLists, packLists } from '../../terminology/file/number-lists.ts';
import { bytesOf, packSections, uint32sOf, unpackSections } from '../../terminology/file/packed-file.ts';
import { packStrings, StringTable } from '../../terminology/file/string-table.ts';
import { senseUse } from '../../terminology/file/tables.ts';
import { isOrdinaryWord } from '../../terminology/lexicon.ts';
import { byText, groupBy } from '../../terminology/lists.ts';
import { openParts, type TerminologyParts } from '../../terminology/load.ts';
import type { TermRecord } from '../../terminology/records.ts';
import { foldWord, keyOf } from '../../terminology/term-key.ts';
import type { Match } from '../align/align.ts';
import type { Mapping } from './own-terms.ts';

const LONGEST_EVERYDAY_PHRASE = 40;

/** Whether finding these words proves little. The shipped terminology knows that of its own terms. */
export function isEveryday({ tables }: TerminologyParts, text: string): boolean {
  if (text.length > LONGEST_EVERYDAY_PHRASE) return false;
  const key = keyOf(text, tables.variants);
  const row = tables.keys.indexOf(key);
  const use = row < 0 ? 'LINK_ONLY' : senseUse(tables.senses.first(row));
  if (use !== 'LINK_ONLY') return use === 'COMMON';
  return key.length < 3 || !/\p{L}/u.test(key) || (!key.includes(' ') && isOrdinaryWord(tables, foldWord(text)));
}

export interface LayerRecords {
  /** A parent need not be among them. */
  readonly concepts: readonly (Concept & { readonly description?: string | undefined })[];
  readonly terms: readonly TermRecord[];
  readonly matches?: readonly Match[];
}

const CONFIDENCE_STEPS = 1000;

/** A compiled terminology of its own, with each concept's description and its match in the layers below. */
export function compileLayer(shipped: TerminologyParts, { concepts: own, terms, matches = [] }: LayerRecords): Buffer {
  // A concept of another layer has a row with no name, so that links can lead to it.
  const foreignIds = new Set<string>();
  for (const { parentIds } of own) for (const id of parentIds) foreignIds.add(id);
  for (const { id } of own) foreignIds.delete(id);
  const foreign = Array.from(foreignIds, (id) => ({ id, name: '', types: [], synonyms: [], codes: [], parentIds: [] }));
  const concepts: LayerRecords['concepts'] = [...own, ...foreign].sort((a, b) => byText(a.id, b.id));

  const matchOf = new Map(matches.map((match) => [match.subjectId, match]));
  const subjects = groupBy(concepts.keys(), (row) => [matchOf.get(concepts[row]!.id)?.objectId ?? []].flat());
  const matchRows = new Uint32Array(2 * concepts.length);
  [...subjects.values()].forEach((rows, object) => {
    for (const row of rows) {
      const { confidence, isSure } = matchOf.get(concepts[row]!.id)!;
      matchRows.set([object + 1, 2 * Math.round(confidence * CONFIDENCE_STEPS) + Number(isSure)], 2 * row);
    }
  });
  return packSections({
    terminology: compileTerminology({ concepts, terms, variants: shipped.tables.variants }),
    descriptions: packStrings(concepts.map(({ description = '' }) => description)),
    objects: packStrings([...subjects.keys()], { indexed: true }),
    subjects: packLists([...subjects.values()]),
    matches: bytesOf(matchRows),
  });
}

export function openLayer(file: Uint8Array) {
  const sections = unpackSections(file);
  const parts = openParts(sections.terminology!);
  const objects = new StringTable(sections.objects!);
  const subjects = new NumberLists(sections.subjects!);
  const matches = uint32sOf(sections.matches!);

  return {
    ...parts,
    descriptions: new StringTable(sections.descriptions!),

    /** What the alignment made of the concept in this row. */
    mappingAt(row: number): Mapping | undefined {
      const [object, verdict = 0] = [matches[2 * row], matches[2 * row + 1]];
      if (!object) return undefined;
      const ids = { subjectId: parts.tables.ids.at(row), objectId: objects.at(object - 1) };
      return { ...ids, confidence: (verdict >>> 1) / CONFIDENCE_STEPS, status: verdict & 1 ? 'ACCEPTED' : 'PENDING' };
    },

    subjectIds(objectId: string): string[] {
      const object = objects.indexOf(objectId);
      return object < 0 ? [] : parts.catalogue.idsOf(subjects.at(object));
    },
  };
}

export type Layer = ReturnType<typeof openLayer>;

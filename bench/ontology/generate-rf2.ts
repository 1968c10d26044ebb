import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type { TerminologyParts } from '../../src/terminology/load.ts';

/** Semantic tags with their rough shares of SNOMED CT. Definitions point only to those later in the list. */
const HIERARCHIES = [
  ['disorder', 0.24],
  ['finding', 0.1],
  ['procedure', 0.16],
  ['product', 0.07],
  ['substance', 0.08],
  ['organism', 0.1],
  ['body structure', 0.12],
  ['qualifier value', 0.13],
] as const;
const DEFINED_HIERARCHIES = 4;
const ATTRIBUTES = 40;
const CHILDREN = 4;

export const sctid = (index: number): string => String(9_100_000_000 + index);

function table(path: string, columns: string) {
  const file = openSync(path, 'w');
  const lines = [`id effectiveTime active moduleId ${columns}`.replaceAll(' ', '\t')];
  const flush = () => writeSync(file, `${lines.splice(0).join('\r\n')}\r\n`);
  return {
    rows: 0,
    add(id: string | number, isActive: boolean, ...cells: (string | number)[]) {
      this.rows++;
      if (lines.length > 5000) flush();
      lines.push([id, 20260101, Number(isActive), '900000000000207008', ...cells].join('\t'));
    },
    close() {
      flush();
      closeSync(file);
    },
  };
}

/** Writes a made-up release with SNOMED CT's proportions. Names are medical words at random, and one in ten is a known one. */
export function generateRf2(folder: string, size: number, { tables }: TerminologyParts) {
  let state = 1;
  const below = (limit: number) =>
    Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
  // Drawn through the keys, so that words are as common as they are in real terms.
  function word(): string {
    const words = tables.keys.at(below(tables.keys.size)).split(' ');
    return words[below(words.length)]!;
  }
  const phrase = () => Array.from({ length: 2 + below(5) }, word).join(' ');
  const file = (name: string, columns: string) => table(join(folder, `sct2_${name}_INT_20260101.txt`), columns);
  const concepts = file('Concept_Snapshot', 'definitionStatusId');
  const descriptions = file('Description_Snapshot-en', 'conceptId languageCode typeId term caseSignificanceId');
  const links = file(
    'Relationship_Snapshot',
    'sourceId destinationId relationshipGroup typeId characteristicTypeId modifierId',
  );
  const describe = (index: number, typeId: string, term: string, isActive = true) =>
    descriptions.add(descriptions.rows, isActive, sctid(index), 'en', typeId, term, '900000000000448009');
  const link = (from: number, to: number, group: number, typeId: string, isActive = true) =>
    links.add(links.rows, isActive, sctid(from), sctid(to), group, typeId, '900000000000011006', '900000000000451002');

  let end = 0;
  const ranges = HIERARCHIES.map(([tag, share]) => ({ tag, start: end, end: (end += Math.round(share * size)) }));
  ranges.forEach(({ tag, start, end }, hierarchy) => {
    for (let index = start; index < end; index++) {
      const hasAttributes = hierarchy < DEFINED_HIERARCHIES && index > start;
      concepts.add(sctid(index), true, hasAttributes && below(3) < 2 ? '900000000000073002' : '900000000000074008');
      const name = below(10) === 0 ? tables.names.at(below(tables.names.size)) : phrase();
      describe(index, '900000000000003001', `${name} (${tag})`);
      describe(index, '900000000000013009', name);
      for (let left = below(3); left > 0; left--) describe(index, '900000000000013009', `${word()} ${name}`);
      describe(index, '900000000000013009', phrase(), false);
      if (index === start) continue;
      const parent = Math.floor((index - start - 1) / CHILDREN);
      link(index, start + parent, 0, '116680003');
      if (parent > 0 && below(5) < 3) link(index, start + below(parent), 0, '116680003');
      for (let left = hasAttributes ? 2 + below(4) : 0; left > 0; left--) {
        const values = ranges[DEFINED_HIERARCHIES + below(ranges.length - DEFINED_HIERARCHIES)]!;
        link(index, values.start + below(values.end - values.start), 1 + below(2), sctid(size + below(ATTRIBUTES)));
      }
      for (let left = 4; left > 0; left--) link(index, below(size), 0, '116680003', false);
    }
  });
  for (const it of [concepts, descriptions, links]) it.close();
  return {
    descriptions: descriptions.rows,
    relationships: links.rows,
    lastDisorderId: `SNOMEDCT:${sctid(ranges[0]!.end - 1)}`,
  };
}

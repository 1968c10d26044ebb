import { describe, expect, it } from 'vitest';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/package-path.ts';
import { openTables } from '../../src/terminology/file/tables.ts';
import { withoutCycles } from '../../src/terminology/hierarchy.ts';
import { conceptNamed, matchesIn, terminology } from './shipped.ts';

const codesOf = (name: string) => conceptNamed(name).codes.map(({ system, code }) => `${system}:${code}`);
const namesFor = (query: string, limit = 5) => terminology.search(query, limit).map(({ name }) => name);

describe('the shipped concepts', () => {
  const tables = openTables(readFileSync(packagePath('models/terminology.bin')));
  const rows = [...Array(tables.ids.size).keys()];

  it('number over 50,000, and none has swallowed its neighbours', () => {
    const idCount = (row: number) =>
      tables.conceptCodes.at(row).filter((code) => /^(MESH|HP|MONDO):/.test(tables.codes.at(code))).length;
    expect(rows.length).toBeGreaterThan(50_000);
    expect(rows.filter((row) => idCount(row) > 8)).toEqual([]);
  });

  it('have no cycle of parents', () => {
    const parents = rows.map((row) => [...tables.parents.at(row)]);
    expect(withoutCycles(parents).flat()).toHaveLength(parents.flat().length);
  });

  it.each([
    ['depression', 'MESH:D003863', ['MESH:D003866', 'MONDO:0002050', 'ICD10CM:F32']],
    ['anxiety', 'MESH:D001007', ['HP:0000739']],
    ['insomnia', 'MESH:D007319', ['HP:0100785', 'MONDO:0013600', 'SNOMEDCT:193462001']],
    ['panic attack', 'HP:0025269', []],
    ['OCD', 'MESH:D009771', ['MONDO:0008114', 'ICD10CM:F42']],
    ['fatigue', 'MESH:D005221', ['HP:0012378', 'UMLS:C0015672']],
    ['mirtazapine', 'MESH:D000078785', []],
  ])('hold %s once, as %s', (name, id, otherCodes) => {
    expect(conceptNamed(name).id).toBe(id);
    expect(codesOf(name)).toEqual(expect.arrayContaining([id, ...otherCodes]));
  });

  it.each([
    ['sertraline', 'SSRI'],
    ['SSRI', 'antidepressants'],
    ['Xanax', 'benzodiazepines'],
    ['GAD', 'anxiety'],
    ['CBT', 'psychotherapy'],
    ['brain zaps', 'paresthesia'],
  ])('put %s below %s', (narrow, broad) => {
    expect(terminology.descendantIds(conceptNamed(broad).id)).toContain(conceptNamed(narrow).id);
    expect(terminology.descendantIds(conceptNamed(narrow).id)).not.toContain(conceptNamed(broad).id);
  });

  it('know nothing of an unknown id', () => {
    expect([terminology.concept('X:1'), terminology.childIds('X:1'), terminology.descendantIds('X:1').size]).toEqual([
      undefined,
      [],
      0,
    ]);
  });

  it('list familiar terms that the scan finds', () => {
    const drugs = terminology.familiarTerms('TREATMENT');
    expect(drugs.find(({ text }) => text === 'Zoloft')?.concept.name).toBe('sertraline');
    expect(drugs.slice(0, 200).filter(({ text }) => matchesIn(text).length === 0)).toEqual([]);
  });
});

describe('search', () => {
  it.each([
    ['MESH:D020280', 'sertraline'],
    ['hp:0100785', 'insomnia'],
    ['F42', 'obsessive-compulsive disorder'],
    [' Remeron ', 'mirtazapine'],
    ['mirta', 'mirtazapine'],
    ['mirtazipine', 'mirtazapine'],
    ['Effexor XR', 'venlafaxine'],
    ['cbt', 'cognitive behavioral therapy'],
    ["can't sleep", 'insomnia'],
    ['AIDS', 'AIDS'],
  ])('finds %s first', (query, name) => expect(namesFor(query)[0]).toBe(name));

  it('keeps to the limit, with no repeats', () => {
    expect(new Set(namesFor('pain', 20)).size).toBe(20);
    expect(namesFor('pain', 0)).toEqual([]);
  });

  it.each(['', '  ', '?!', 'qqqzzzxxx', 'MESH:D99999999', 'a '.repeat(100_000)])(
    'finds nothing for query %#',
    (query) => {
      expect(namesFor(query)).toEqual([]);
    },
  );
});

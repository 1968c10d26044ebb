import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readOwnLayer } from '../../scripts/terminology/own-layer.ts';
import { packagePath } from '../../src/package-path.ts';
import { compileTerminology } from '../../src/terminology/compile/compile-terminology.ts';
import { packStrings, StringTable } from '../../src/terminology/file/string-table.ts';
import { loadTerminology, openTerminology } from '../../src/terminology/load.ts';
import type { ConceptRecord } from '../../src/terminology/records.ts';
import { conceptNamed, link, matchesIn } from './shipped.ts';

const record = (id: string, name: string, rest: Partial<ConceptRecord> = {}): ConceptRecord => ({
  id,
  name,
  types: ['DISEASE'],
  synonyms: [],
  codes: [],
  parentIds: [],
  ...rest,
});
const concepts = [
  record('X:1', 'Ménière disease', {
    synonyms: ['spinning ear'],
    codes: [{ system: 'ICD10CM', code: 'H81.0' }],
    parentIds: ['X:2'],
  }),
  record('X:2', 'ear disease'),
];
const unavailable = expect.objectContaining({ code: 'MODEL_UNAVAILABLE' });

describe('compiling plain records', () => {
  const file = compileTerminology({ concepts });

  it('gives them back, and finds and codes their terms', () => {
    const compiled = openTerminology(file);
    expect(concepts.map(({ id }) => compiled.concept(id))).toEqual(concepts);
    expect(compiled.childIds('X:2')).toEqual(['X:1']);
    expect(matchesIn('my meniere disease', compiled)).toEqual(['meniere disease = Ménière disease (DISEASE, TERM)']);
    expect(link('spinning ears', 'SYMPTOM', compiled).concept.id).toBe('X:1');
    expect(link('spinning', 'SYMPTOM', compiled).score).toBe(0);
    expect(compiled.search('h81.0', 5).map(({ id }) => id)).toEqual(['X:1']);
  });

  it('gives the same bytes for the same records, and another version for others', () => {
    expect(compileTerminology({ concepts })).toEqual(file);
    expect(openTerminology(compileTerminology({ concepts: [] })).version).not.toBe(openTerminology(file).version);
  });

  it('breaks a cycle of parents', () => {
    const looped = openTerminology(
      compileTerminology({
        concepts: [record('A', 'a', { parentIds: ['B', 'A'] }), record('B', 'b', { parentIds: ['A'] })],
      }),
    );
    expect([looped.concept('A')?.parentIds, looped.concept('B')?.parentIds]).toEqual([['B'], []]);
  });

  it('refuses a repeated id and an unknown parent', () => {
    expect(() => compileTerminology({ concepts: [...concepts, ...concepts] })).toThrow('Two concepts have the id X:1.');
    expect(() => compileTerminology({ concepts: concepts.slice(0, 1) })).toThrow('No concept has the id X:2.');
  });

  it('refuses a file that is missing, cut short or changed in any byte', () => {
    expect(() => loadTerminology(packagePath('models/absent.bin'))).toThrow(unavailable);
    for (let at = 0; at < file.length; at++) {
      expect(() => openTerminology(file.subarray(0, at))).toThrow(unavailable);
      expect(() => openTerminology(file.map((byte, index) => (index === at ? byte ^ 1 : byte)))).toThrow(unavailable);
    }
  });
});

it('finds every string of a table, and no other', () => {
  const property = fc.property(
    fc.uniqueArray(fc.string({ unit: 'grapheme' }), { minLength: 1 }),
    ([absent, ...strings]) => {
      const table = new StringTable(packStrings(strings, { indexed: true }));
      expect([absent!, ...strings].map((text) => table.indexOf(text))).toEqual([-1, ...strings.keys()]);
    },
  );
  fc.assert(property, { seed: 1 });
});

it('ships every concept of our own lists under its name', () => {
  const names = readOwnLayer(packagePath('data/terminology')).concepts.map(({ name }) => name);
  expect(names.map((name) => conceptNamed(name).name)).toEqual(names);
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allOf, type Axiom, signatureOf, some } from '../../src/ontology/axioms.ts';
import { compileLayer } from '../../src/ontology/layers/layer-file.ts';
import { layerTerminology } from '../../src/ontology/layers/layered.ts';
import { compileAxioms, openAxioms } from '../../src/ontology/modules/axiom-file.ts';
import { extractModule } from '../../src/ontology/modules/extract-module.ts';
import { moduleAsTurtle } from '../../src/ontology/modules/turtle.ts';
import { Draft } from '../../src/ontology/read/draft.ts';
import { NO_OWN_TERMS } from '../../src/ontology/terminologies.ts';
import { imported, read, shipped } from './files.ts';
import { RF2_FILES } from './samples.ts';

describe('a module', { timeout: 300_000 }, () => {
  it('holds the ancestors, what their definitions name, and the definitions that those satisfy', async () => {
    const { terminology, axioms } = await imported(RF2_FILES);
    const module = extractModule(terminology, [openAxioms(axioms)], { conceptIds: ['SNOMEDCT:11'], source: 'vet' });
    const { concepts, propertyNames, skippedAxioms } = await read({ 'module.ttl': moduleAsTurtle(module, 'urn:test') });
    expect([...concepts.keys()].sort()).toEqual([10, 11, 12, 13, 14].map((code) => `SNOMEDCT:${code}`));
    expect(concepts.get('SNOMEDCT:12')).toMatchObject({ name: 'Withers structure', parentIds: ['SNOMEDCT:13'] });
    expect([[...propertyNames], skippedAxioms]).toEqual([[['SNOMEDCT:20', 'Finding site']], 0]);
  });

  it('is what the definition of bottom locality gives', () => {
    const classes = Array.from({ length: 12 }, (_, at) => `T:${at}`);
    const concepts = classes.map((id) => ({ id, name: id, types: [], synonyms: [], codes: [], parentIds: [] }));
    const file = compileLayer(shipped, { concepts, terms: [] });
    const terminology = layerTerminology(shipped, { ...NO_OWN_TERMS, imports: [{ name: 't', file }] });
    const name = fc.constantFrom(...classes);
    const part = fc.oneof(
      name,
      fc.tuple(fc.constantFrom('R:1', 'R:2'), name).map((it) => some(...it)),
    );
    const definition = fc.array(part, { minLength: 1, maxLength: 3 }).map(allOf);
    const axiom = fc.tuple(fc.constantFrom('SubClassOf', 'EquivalentClasses'), name, definition);

    const property = fc.property(fc.array(axiom, { maxLength: 12 }), name, (axioms, seed) => {
      const signature = new Set([seed]);
      const isInModule = ([kind, left, right]: (typeof axioms)[number]) =>
        signature.has(left) || (kind === 'EquivalentClasses' && signatureOf(right).every((it) => signature.has(it)));
      axioms.forEach(() =>
        axioms.filter(isInModule).forEach((it) => signatureOf(it).forEach((id) => signature.add(id))),
      );
      const draft = new Draft();
      for (const it of axioms) draft.addAxiom(it);
      const module = extractModule(terminology, [openAxioms(compileAxioms(draft))], { conceptIds: [seed] });
      const asSet = (list: readonly Axiom[]) => new Set(list.map((it) => JSON.stringify(it)));
      expect(asSet(module.axioms)).toEqual(asSet(axioms.filter(isInModule)));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

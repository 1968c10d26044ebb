// For .ci/formats: writes a generated ontology whole, one concept's module of it, and that concept's IRI.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateRf2 } from '../../bench/ontology/generate-rf2.ts';
import { conceptIri } from '../../src/export/iris.ts';
import { withWorkFolder } from '../../src/jobs/work-folder.ts';
import { compileImport } from '../../src/ontology/compile/compile-import.ts';
import { layerTerminology } from '../../src/ontology/layers/layered.ts';
import { openAxioms } from '../../src/ontology/modules/axiom-file.ts';
import { extractModule } from '../../src/ontology/modules/extract-module.ts';
import { moduleAsTurtle } from '../../src/ontology/modules/turtle.ts';
import { NO_OWN_TERMS } from '../../src/ontology/terminologies.ts';
import { loadParts } from '../../src/terminology/load.ts';

const [out, name, shipped] = [process.argv[2]!, 'snomedct', loadParts()];

await withWorkFolder(async (folder) => {
  const { lastDisorderId } = generateRf2(folder, 600, shipped);
  const files = readdirSync(folder).map((it) => ({ name: it, path: join(folder, it) }));
  const { terms, axioms } = await compileImport(
    files,
    { name, language: 'en' },
    layerTerminology(shipped, NO_OWN_TERMS),
  );
  const terminology = layerTerminology(shipped, { ...NO_OWN_TERMS, imports: [{ name, file: terms }] });
  const { ids } = terminology.imports.get(name)!.tables;
  const seeds = {
    'whole.ttl': Array.from({ length: ids.size }, (_, row) => ids.at(row)),
    'module.ttl': [lastDisorderId],
  };
  for (const [file, conceptIds] of Object.entries(seeds)) {
    const module = extractModule(terminology, [openAxioms(axioms)], { conceptIds, source: name });
    writeFileSync(join(out, file), moduleAsTurtle(module, `urn:test:${file}`));
  }
  writeFileSync(join(out, 'seed.txt'), conceptIri(lastDisorderId, 'OBO'));
});

// Imports a generated RF2 release within a worker function's memory, then cuts a module from it. Needs `npm run build`.
// Usage: tsx bench/ontology/rf2.ts [CONCEPTS] [MEMORY_MB]
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { splitWords } from '../../src/domain/words.ts';
import { withWorkFolder } from '../../src/jobs/work-folder.ts';
import { compileInThread } from '../../src/ontology/compile/thread.ts';
import { layerTerminology } from '../../src/ontology/layers/layered.ts';
import { openAxioms } from '../../src/ontology/modules/axiom-file.ts';
import { extractModule } from '../../src/ontology/modules/extract-module.ts';
import { moduleAsTurtle } from '../../src/ontology/modules/turtle.ts';
import { NO_OWN_TERMS } from '../../src/ontology/terminologies.ts';
import { loadParts, terminologyOver } from '../../src/terminology/load.ts';
import { generateRf2, sctid } from './generate-rf2.ts';

const [size = 350_000, memoryMb = 1769] = process.argv.slice(2).map(Number);
const ASSOCIATED = 100;

async function timed<T>(what: string, work: () => T | Promise<T>): Promise<T> {
  const [cpu, clock] = [process.cpuUsage(), performance.now()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpu);
  console.log(
    `${what}: ${((user + system) / 1e6).toFixed(2)} s of CPU, ${((performance.now() - clock) / 1000).toFixed(2)} s by the clock`,
  );
  return result;
}

const megabytes = (paths: readonly string[]) =>
  Math.round(paths.reduce((sum, path) => sum + statSync(path).size, 0) / 1e6);

await withWorkFolder(async (folder) => {
  const shipped = loadParts();
  const { lastDisorderId, ...rows } = generateRf2(folder, size, shipped);
  const files = readdirSync(folder).map((name) => ({ name, path: join(folder, name) }));
  console.log(`${megabytes(files.map(({ path }) => path))} MB of RF2`, rows);

  const paths = { terms: join(folder, 'terms'), axioms: join(folder, 'axioms') };
  const request = { files, paths, settings: { name: 'snomedct', language: 'en' }, below: NO_OWN_TERMS };
  const counts = await timed('Import', () => compileInThread(request, memoryMb * 2 ** 20));
  console.log(counts, `${megabytes([paths.terms])} MB of terms, ${megabytes([paths.axioms])} MB of axioms`);
  console.log(`Peak memory of the process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);

  const step = Math.floor(size / 2 / ASSOCIATED);
  const conceptIds = [lastDisorderId, ...Array.from({ length: ASSOCIATED }, (_, at) => `SNOMEDCT:${sctid(at * step)}`)];
  const layered = await timed(`Module of ${conceptIds.length} concepts, from the files on disk to Turtle`, () => {
    const imports = [{ name: 'snomedct', file: readFileSync(paths.terms) }];
    const terminology = layerTerminology(shipped, { ...NO_OWN_TERMS, imports });
    const module = extractModule(terminology, [openAxioms(readFileSync(paths.axioms))], {
      conceptIds,
      source: 'snomedct',
    });
    console.log(
      `${module.names.size} names, ${module.axioms.length} axioms, ${moduleAsTurtle(module, 'urn:bench').length} characters`,
    );
    return terminology;
  });

  const text =
    'After a few weeks on sertraline my anxiety eased, but the nausea and chest pain never went away. '.repeat(10);
  const words = splitWords(text);
  for (const [name, terminology] of Object.entries({ shipped: terminologyOver(shipped), layered }))
    await timed(`Matching ${2000 * words.length} words, ${name}`, () => {
      for (let left = 2000; left > 0; left--) terminology.read(text, words);
    });
});

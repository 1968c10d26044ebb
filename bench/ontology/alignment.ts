// Aligns the two ontologies of OAEI's anatomy track, as they are and with typos in the first one's names.
// Usage: tsx bench/ontology/alignment.ts mouse.owl human.owl reference.rdf   (each may be gzipped)
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { seededRandom } from '../../scripts/training/random.ts';
import { align, type Entity, type Match } from '../../src/ontology/align/align.ts';
import { draftEntities } from '../../src/ontology/align/entities.ts';
import { languageOf } from '../../src/ontology/align/language.ts';
import { pairOf } from '../../src/ontology/layers/own-terms.ts';
import { readTerminology } from '../../src/ontology/read/read-terminology.ts';
import { loadParts } from '../../src/terminology/load.ts';

const [sourcePath, targetPath, referencePath] = process.argv.slice(2);
if (!sourcePath || !targetPath || !referencePath)
  throw new Error('Give the two ontologies and the reference alignment.');

const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
const read = async (path: string) =>
  draftEntities(await readTerminology([{ name: path, path }], { name: 'anatomy', language: 'en' }));

const bytes = readFileSync(referencePath);
const cells = String(referencePath.endsWith('.gz') ? gunzipSync(bytes) : bytes).matchAll(
  /<entity1 rdf:resource="([^"]+)"\s*\/>\s*<entity2 rdf:resource="([^"]+)"/g,
);
const reference = new Set(Array.from(cells, ([, subjectId, objectId]) => `${subjectId} ${objectId}`));

function scores(matches: readonly Pick<Match, 'subjectId' | 'objectId'>[]): string {
  const right = matches.filter((match) => reference.has(pairOf(match))).length;
  const figures = [right / matches.length, right / reference.size, (2 * right) / (matches.length + reference.size)];
  return figures.map((figure, at) => `${['P', 'R', 'F1'][at]} ${figure.toFixed(3)}`).join('  ');
}

/** One letter of a name is dropped, doubled, replaced, or swapped with the next. */
function withTypos(entities: readonly Entity[], share: number): Entity[] {
  const { chance, pick } = seededRandom('typos');
  function mistype(name: string): string {
    const letters = Array.from(name.matchAll(/[a-z]/gi), ({ index }) => index);
    if (letters.length === 0 || !chance(share)) return name;
    const at = pick(letters);
    const [letter = '', next = ''] = name.slice(at);
    const other = pick([...'abcdefghijklmnopqrstuvwxyz'].filter((it) => it !== letter));
    return name.slice(0, at) + pick([next, letter + letter + next, other + next, next + letter]) + name.slice(at + 2);
  }
  return entities.map((it) => ({
    ...it,
    ...{ name: mistype(it.name), synonyms: it.synonyms.map(mistype), looseSynonyms: it.looseSynonyms?.map(mistype) },
  }));
}

function equalNames(sources: readonly Entity[], targets: readonly Entity[]) {
  const fold = (name: string) => name.toLowerCase().replace(/[^a-z0-9]/g, '');
  const byName = new Map(targets.map(({ id, name }) => [fold(name), id]));
  return sources.flatMap(({ id, name }) =>
    byName.has(fold(name)) ? { subjectId: id, objectId: byName.get(fold(name))! } : [],
  );
}

const language = languageOf(loadParts());
const started = cpuSeconds();
const [clean, targets] = [await read(sourcePath), await read(targetPath)];
console.log(
  `Read ${clean.length} and ${targets.length} classes in ${(cpuSeconds() - started).toFixed(1)} s of CPU time`,
);
for (const share of [0, 0.1, 0.2, 0.3]) {
  const sources = withTypos(clean, share);
  const before = cpuSeconds();
  const matches = align(sources, targets, language);
  const waiting = matches.filter(({ isSure }) => !isSure);
  const confirmed = matches.filter((match) => match.isSure || reference.has(pairOf(match)));
  console.log(`Typos in ${share * 100}% of names: ${(cpuSeconds() - before).toFixed(1)} s`);
  console.log(`  accepted            ${scores(matches.filter(({ isSure }) => isSure))}`);
  console.log(`  ${String(waiting.length).padStart(4)} reviewed too   ${scores(confirmed)}`);
  console.log(`  equal names alone   ${scores(equalNames(sources, targets))}`);
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

// Lexicographer files, from WordNet's lexnames(5WN).
const PEOPLE_AND_PLACES = new Set([15, 18]);
const ACTS_ARTIFACTS_FEELINGS_STATES_SUBSTANCES = new Set([4, 6, 12, 26, 27]);

/** The sets of nouns that could name a medical thing, and the proper names, which are no misspellings. */
export function readWordNet(folder: string) {
  const synsets = readFileSync(join(folder, 'data.noun'), 'utf8')
    .split('\n')
    .filter((line) => /^\d/.test(line))
    .map((line) => {
      const [, file, , count = '0', ...rest] = line.split(' ');
      const lemmas = rest.slice(0, 2 * parseInt(count, 16)).filter((_, index) => index % 2 === 0);
      return { file: Number(file), lemmas: lemmas.map((lemma) => lemma.replaceAll('_', ' ')) };
    });
  const names = synsets
    .filter(({ file }) => PEOPLE_AND_PLACES.has(file))
    .flatMap(({ lemmas }) => lemmas.flatMap((lemma) => lemma.split(' ')));
  return {
    synsets: synsets.map(({ file, lemmas }) => ({
      lemmas,
      mayBeMedical: ACTS_ARTIFACTS_FEELINGS_STATES_SUBSTANCES.has(file),
    })),
    properNames: names.filter((name) => /^[A-Z][a-z]{4,}$/.test(name)),
  };
}

export type Synset = ReturnType<typeof readWordNet>['synsets'][number];

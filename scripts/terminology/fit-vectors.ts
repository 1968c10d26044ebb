import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/package-path.ts';
import { fileTerms } from '../../src/terminology/compile/filed-terms.ts';
import { termWeight } from '../../src/terminology/compile/vector-sections.ts';
import { int8sOf } from '../../src/terminology/file/packed-file.ts';
import { packStrings, StringTable } from '../../src/terminology/file/string-table.ts';
import { openTables } from '../../src/terminology/file/tables.ts';
import { byText, groupBy } from '../../src/terminology/lists.ts';
import type { TerminologyRecords } from '../../src/terminology/records.ts';
import { tokenOf } from '../../src/terminology/term-key.ts';
import { HASHED_ROWS, type LinkingVectors, pairRows, tokenFeatures } from '../../src/terminology/vectors.ts';

const DIMENSIONS = 80;
const FEWEST_KEYS_OF_A_RARE_WORD = 12;

/** The vectors of a compiled file. They serve other terms too, which saves fitting them again. */
export function vectorsIn(path: string): LinkingVectors {
  const { vectorWords, dimensions, featureVectors } = openTables(readFileSync(path));
  const words = Array.from({ length: vectorWords.size }, (_, row) => vectorWords.at(row));
  return { words, dimensions, values: featureVectors };
}

/** Writes each term as feature rows and has training/linking.py fit the rows' vectors. */
export function fitVectors(
  records: Required<Omit<TerminologyRecords, 'vectors'>>,
  everydayWords: readonly string[],
  folder: string,
  python: string,
): LinkingVectors {
  const filed = fileTerms(records.terms, records.variants).filter(({ key }) => key === key.toLowerCase());
  const frequencies = new Map(records.concepts.map(({ id, frequency = 0 }) => [id, frequency]));
  const termWords = [...groupBy(filed, ({ key }) => key.split(' '))]
    .filter(
      ([, keys]) =>
        keys.length >= FEWEST_KEYS_OF_A_RARE_WORD || keys.some(({ terms }) => terms.some(({ frequency }) => frequency)),
    )
    .map(([token]) => token);
  const words = [
    ...new Set([
      ...termWords,
      ...everydayWords.filter((word) => word.length <= 10).map((word) => tokenOf(word, records.variants)),
    ]),
  ]
    .filter((word) => !/^\d{2,}$/.test(word))
    .sort(byText);
  const vocabulary = new StringTable(packStrings(words, { indexed: true }));

  const concepts = [...groupBy(filed, ({ terms }) => [terms[0].conceptId])].map(([id, keys]) => ({
    frequency: frequencies.get(id),
    terms: keys.map((term) => {
      const tokens = term.key.split(' ');
      const features = [
        ...tokens.flatMap((token) => tokenFeatures(token, vocabulary)),
        ...pairRows(tokens, vocabulary).map((row) => [row, 1]),
      ];
      return {
        weight: termWeight(term),
        rows: features.map(([row]) => row),
        weights: features.map(([, weight]) => Number(weight!.toFixed(3))),
      };
    }),
  }));

  const [examples, vectors] = [join(folder, 'linking-examples.json'), join(folder, 'linking-vectors.int8')];
  writeFileSync(
    examples,
    JSON.stringify({ words, rows: words.length + HASHED_ROWS, dimensions: DIMENSIONS, concepts }),
  );
  execFileSync(python, [packagePath('training/linking.py'), examples, vectors], { stdio: 'inherit' });
  return { words, dimensions: DIMENSIONS, values: int8sOf(readFileSync(vectors)) };
}

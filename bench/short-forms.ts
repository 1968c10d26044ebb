// F1 of the short forms that texts define, on the Ab3P corpus. Usage: tsx bench/short-forms.ts ABSTRACTS.txt.gz
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { splitWords } from '../src/domain/words.ts';
import { textOf } from '../src/terminology/definitions.ts';
import { loadTerminology } from '../src/terminology/load.ts';

const [path, file] = process.argv.slice(2);
if (!path) throw new Error('Give the gzipped Ab3P abstracts.');
const terminology = loadTerminology(file);

const PAIR = /^ {2}.+\|/;
const tally = { gold: 0, found: 0, right: 0 };
for (const record of gunzipSync(readFileSync(path))
  .toString()
  .trim()
  .split(/\n\n(?=\d+\n)/)) {
  const lines = record.split('\n').slice(1);
  const gold = new Set(lines.filter((line) => PAIR.test(line)).map((line) => line.trim().toLowerCase()));
  const text = lines.filter((line) => !PAIR.test(line) && !line.startsWith('//')).join('\n');
  const words = splitWords(text);
  const defined = terminology
    .read(text, words)
    .shortForms()
    .filter(({ kind }) => kind === 'DEFINED');
  const usesOf = (longForm: string) =>
    defined
      .filter((form) => form.longForm === longForm)
      .map((form) => `${textOf(text, words, form)}|${longForm}`.toLowerCase());
  const longForms = [...new Set(defined.map(({ longForm }) => longForm))];
  tally.gold += gold.size;
  tally.found += longForms.length;
  tally.right += longForms.filter((longForm) => usesOf(longForm).some((pair) => gold.has(pair))).length;
}
const { gold, found, right } = tally;
console.log(
  `${gold} pairs: precision ${(right / found).toFixed(3)}, recall ${(right / gold).toFixed(3)}, F1 ${((2 * right) / (found + gold)).toFixed(3)}`,
);

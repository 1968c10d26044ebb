// Linking F1 on labelled spans. Usage: tsx bench/linking.ts POSTS [--codes CODES.tsv] [--terminology FILE] [--errors]
// CODES.tsv lists the ids accepted for each name. Without it, a name's own concept is the one right answer.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { isLocal, type MentionType } from '../src/domain/concept.ts';
import { splitWords } from '../src/domain/words.ts';
import { parseMarkup } from '../src/evaluation/markup.ts';
import { groupBy } from '../src/terminology/lists.ts';
import { loadTerminology } from '../src/terminology/load.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { codes: { type: 'string' }, terminology: { type: 'string' }, errors: { type: 'boolean' } },
});
const terminology = loadTerminology(values.terminology);
const rows = values.codes ? readFileSync(values.codes, 'utf8').trim().split('\n') : undefined;
const listed = rows && new Map(rows.map((row) => row.split('\t')).map(([name, ids]) => [name, ids!.split(' ')]));

const fold = (name: string) =>
  name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, ' ')
    .trim()
    .replace(/s$/, '');

function acceptedIds(name: string, type: MentionType): readonly string[] | undefined {
  if (listed) return listed.get(fold(name));
  const words = splitWords(name);
  const { concept, score } = terminology.read(name, words).link(0, words.length - 1, type);
  return score === 1 ? [concept.id] : undefined;
}

function givenIds(id: string): string[] {
  if (!listed) return isLocal(id) ? [] : [id];
  const codes = terminology.concept(id)?.codes ?? [];
  return codes.filter(({ system }) => /^(MESH|HP|MONDO)$/.test(system)).map(({ system, code }) => `${system}:${code}`);
}

const tally = { things: 0, coded: 0, right: 0 };
for (const { text, mentions, names } of positionals.flatMap((path) => parseMarkup(readFileSync(path, 'utf8')))) {
  const words = splitWords(text);
  const reading = terminology.read(text, words);
  for (const [entity, [first]] of groupBy(mentions, ({ entity }) => (/^[DST]/.test(entity) ? [entity] : []))) {
    const { start, end, type } = first!;
    const name = names[entity] ?? text.slice(start, end);
    const accepted = acceptedIds(name, type);
    if (!accepted) continue;
    const link = reading.link(
      words.findIndex((word) => word.end > start),
      words.findLastIndex((word) => word.start < end),
      type,
    );
    const given = givenIds(link.concept.id);
    const isRight = given.some((id) => accepted.includes(id));
    tally.things++;
    tally.coded += Number(given.length > 0);
    tally.right += Number(isRight);
    if (!isRight && values.errors)
      console.log([type, text.slice(start, end), name, link.concept.name, link.score].join('\t'));
  }
}
const share = (part: number, whole: number) => (part / whole).toFixed(3);
const { things, coded, right } = tally;
console.log(
  `${things} things: precision ${share(right, coded)}, recall ${share(right, things)}, F1 ${share(2 * right, coded + things)}`,
);

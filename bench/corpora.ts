// npm run bench:corpora -- CORPORA [MODELS]: scores on public data that people labelled.
import { join } from 'node:path';
import { bearSpan, isBearTest, readBearTweets, readLines } from '../scripts/training/corpora.ts';
import { overlap, type Span } from '../src/domain/mention.ts';
import type { Predicate, Relation } from '../src/domain/relation.ts';
import { splitWords } from '../src/domain/words.ts';
import { Tallies } from '../src/evaluation/tally.ts';
import { runCascade } from '../src/extraction/cascade.ts';
import { createExtractor, loadCascade } from '../src/extraction/extractor.ts';
import { labelIndex, wordsOver } from '../src/extraction/tags.ts';

const [corpora = '', models] = process.argv.slice(2);
const extractor = await createExtractor({ models });
const tallies = new Tallies();

const BEAR_PREDICATES: Record<string, Predicate> = {
  treats: 'TREATS',
  cause_of: 'CAUSES',
  side_effect_of: 'CAUSES',
  prevents: 'PREVENTS',
};

/** BEAR has other labels for what is denied or did not work, and none for stopping. */
function asInBear({ predicate, negated, outcome }: Relation): Predicate | undefined {
  if (negated || outcome === 'FAILED') return undefined;
  return predicate === 'CAUSES_ON_STOPPING' ? 'CAUSES' : predicate;
}

// End to end. An end is right where it overlaps a labelled entity, and entities with the same words are one.
for (const tweet of readBearTweets(join(corpora, 'bear/bear.jsonl.gz')).filter(isBearTest)) {
  const wordsOf = (id: string) => tweet.entities[id]?.char_sequence.toLowerCase();
  const entityAt = (span: Span) => {
    const id = Object.keys(tweet.entities).find(
      (other) => overlap(span, bearSpan(tweet, other) ?? { start: 0, end: 0 }) > 0,
    );
    return id ? wordsOf(id) : `?${span.start}`;
  };
  const { relations } = await extractor.extract(tweet.doc_text);
  for (const predicate of new Set(Object.values(BEAR_PREDICATES))) {
    const gold = (tweet.relations ?? [])
      .filter(({ rel_tag }) => BEAR_PREDICATES[rel_tag] === predicate)
      .map(({ rel_tag, start_entity, end_entity }) =>
        (rel_tag === 'side_effect_of' ? [end_entity, start_entity] : [start_entity, end_entity]).map(wordsOf).join('|'),
      );
    const found = relations
      .filter((relation) => asInBear(relation) === predicate)
      .map(({ subjectMention, objectMention }) => [subjectMention, objectMention].map(entityAt).join('|'));
    for (const name of ['BEAR', `BEAR ${predicate}`]) tallies.addSets(name, new Set(found), new Set(gold));
  }
}

// NegEx's own task gives the concept and asks whether it is negated. It marks it by capitals, so case is folded.
const cascade = await loadCascade({ models });
for (const line of readLines(join(corpora, 'negex/sentences.tsv.gz'))) {
  const [, , concept = '', sentence = '', verdict] = line.split('\t').map((field) => field.replace(/\s+/g, ' ').trim());
  const text = sentence.toLowerCase();
  const start = sentence.includes(concept.toUpperCase())
    ? sentence.indexOf(concept.toUpperCase())
    : text.indexOf(concept.toLowerCase());
  const span = { start, end: start + concept.length };
  const given =
    start < 0 ? [] : [{ ...wordsOver(splitWords(text), span), label: labelIndex('SYMPTOM'), confidence: 1 }];
  const isNegated = (mentions: readonly (Span & { negated: boolean })[]) =>
    start >= 0 && mentions.some((mention) => overlap(mention, span) > 0 && mention.negated);
  const { mentions } = await runCascade(cascade, text, (tagged) =>
    [
      ...tagged.filter(({ firstWord, lastWord }) =>
        given.every((it) => lastWord < it.firstWord || firstWord > it.lastWord),
      ),
      ...given,
    ].sort((a, b) => a.firstWord - b.firstWord),
  );
  tallies.addFlag('NegEx, concept given', isNegated(mentions), verdict === 'Negated');
  tallies.addFlag('NegEx, end to end', isNegated((await extractor.extract(text)).mentions), verdict === 'Negated');
}

for (const name of [
  'BEAR',
  'BEAR TREATS',
  'BEAR CAUSES',
  'BEAR PREVENTS',
  'NegEx, concept given',
  'NegEx, end to end',
]) {
  const { precision, recall, f1, gold } = tallies.scores(name);
  console.log(
    `${name}: F1 ${f1.toFixed(3)} (precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)}, ${gold} labelled)`,
  );
}

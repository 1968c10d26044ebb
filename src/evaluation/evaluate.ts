import { MENTION_TYPES } from '../domain/concept.ts';
import type { Extraction } from '../domain/extraction.ts';
import type { LabelledPost } from '../domain/labelled-post.ts';
import type { Span } from '../domain/mention.ts';
import { PREDICATES } from '../domain/relation.ts';
import { splitWords } from '../domain/words.ts';
import { wordsOver } from '../extraction/tags.ts';
import { alignMentions } from './alignment.ts';
import { type Facts, factsOf, labelledRelations } from './facts.ts';
import { type Scores, share, Tallies } from './tally.ts';

export const MEASURES = [
  'mention',
  ...MENTION_TYPES.map((type) => `mention.${type}` as const),
  'mentionExact',
  'negated',
  'uncertain',
  'other',
  'relation',
  ...PREDICATES.map((predicate) => `relation.${predicate}` as const),
  'context',
  'ternary',
] as const;

export interface Evaluation {
  readonly scores: Readonly<Record<(typeof MEASURES)[number], Scores>>;
  /** The share of wrong yes-or-no answers: over each word and type, and over each ordered pair of things and predicate. */
  readonly hammingLoss: { readonly mention: number; readonly relation: number };
}

type Found = Pick<Extraction, 'mentions' | 'relations'>;

function tallyMentions(tallies: Tallies, post: LabelledPost, { mentions }: Found): void {
  const pairs = alignMentions(post.mentions, mentions);
  const exact = pairs.filter(([label, { start, end }]) => label.start === start && label.end === end);
  tallies.add('mention', pairs.length, mentions.length, post.mentions.length);
  tallies.add('mentionExact', exact.length, mentions.length, post.mentions.length);
  for (const type of MENTION_TYPES) {
    const count = (items: readonly { type: string }[]) => items.filter((item) => item.type === type).length;
    tallies.add(`mention.${type}`, count(pairs.map(([label]) => label)), count(mentions), count(post.mentions));
  }
  for (const [label, mention] of pairs) {
    tallies.addFlag('negated', mention.negated, label.negated);
    tallies.addFlag('uncertain', mention.uncertain, label.uncertain);
    tallies.addFlag('other', mention.experiencer === 'OTHER', label.other);
  }
}

function tallyRelations(tallies: Tallies, found: Facts, gold: Facts): void {
  const keys = ({ relations }: Facts, only?: string) =>
    new Set([...relations].filter(([, predicate]) => predicate === (only ?? predicate)).map(([key]) => key));
  tallies.addSets('relation', keys(found), keys(gold));
  for (const predicate of PREDICATES)
    tallies.addSets(`relation.${predicate}`, keys(found, predicate), keys(gold, predicate));
  tallies.addSets('context', found.context, gold.context);
  tallies.addSets('ternary', found.ternary, gold.ternary);
}

function typedWords(words: readonly Span[], mentions: readonly (Span & { type: string })[]): Set<string> {
  const keys = new Set<string>();
  for (const mention of mentions) {
    const { firstWord, lastWord } = wordsOver(words, mention);
    for (let word = firstWord; word <= lastWord; word++) keys.add(`${word} ${mention.type}`);
  }
  return keys;
}

/** Scores `results[i]` against `posts[i]`, as docs/models.md defines each measure. */
export function evaluate(posts: readonly LabelledPost[], results: readonly Found[]): Evaluation {
  const tallies = new Tallies();
  let [wordCount, pairCount] = [0, 0];
  posts.forEach((post, at) => {
    const result = results[at]!;
    const words = splitWords(post.text);
    const aligned = new Set(alignMentions(post.mentions, result.mentions).map(([, mention]) => mention));
    const strays = result.mentions.filter((mention) => !aligned.has(mention)).map(({ concept }) => concept.id);
    const things = new Set([...post.mentions.map(({ entity }) => entity), ...strays]).size;
    tallyMentions(tallies, post, result);
    tallyRelations(tallies, factsOf(post, result.relations), factsOf(post, labelledRelations(post)));
    tallies.addSets('words', typedWords(words, result.mentions), typedWords(words, post.mentions));
    wordCount += words.length;
    pairCount += things * (things - 1);
  });
  return {
    scores: Object.fromEntries(MEASURES.map((name) => [name, tallies.scores(name)])) as Evaluation['scores'],
    hammingLoss: {
      mention: share(tallies.mistakes('words'), wordCount * MENTION_TYPES.length),
      relation: share(tallies.mistakes('relation'), pairCount * PREDICATES.length),
    },
  };
}

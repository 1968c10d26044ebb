import { MENTION_TYPES } from '../../src/domain/concept.ts';
import type { LabelledMention, LabelledPost } from '../../src/domain/labelled-post.ts';
import type { Span } from '../../src/domain/mention.ts';
import { type Predicate, PREDICATES, SIGNATURES } from '../../src/domain/relation.ts';
import { splitWords, type Word } from '../../src/domain/words.ts';
import { type LinkedRange, relaterInputs, taggerInputs, textFeatures } from '../../src/extraction/features.ts';
import { FLAGS, OUTCOME_CLASSES, PAIR } from '../../src/extraction/pair-scores.ts';
import {
  beginTag,
  insideTag,
  isMentionLabel,
  type Label,
  labelIndex,
  OUTSIDE,
  wordsOver,
} from '../../src/extraction/tags.ts';
import type { Tokenizer } from '../../src/extraction/tokenizer.ts';
import type { DictionaryMatch, Terminology } from '../../src/terminology/terminology.ts';
import type { Random } from './random.ts';

/** What a public corpus leaves unlabelled, so that the loss can be masked there. It labels no flags or outcomes. */
export interface Gaps {
  /** What an unmarked word may still be. */
  readonly unmarked: readonly Label[];
  /** Spans whose edges follow other rules than ours: any of their words may be outside. */
  readonly looseEdges: boolean;
  readonly predicates: readonly Predicate[];
}

export interface TrainingPost extends LabelledPost {
  readonly gaps?: Gaps;
}

interface Target extends LinkedRange {
  readonly owners?: readonly string[];
  readonly mention?: LabelledMention;
}

// Users' texts hold terms that the dictionary lacks, so the tagger must not lean on it.
const MATCH_DROPOUT = 0.15;
// The relater is trained on right spans but run on tagged ones, so it is shown some wrong ones too.
const DECOY_SHARE = 0.25;

const COMPLAINTS = [labelIndex('DISEASE'), labelIndex('SYMPTOM')];

const bits = (tags: readonly number[]): number => tags.reduce((mask, tag) => mask | (1 << tag), 0);
const eitherTag = (label: number): number[] => [beginTag(label), insideTag(label)];

function allowedTags(wordCount: number, targets: readonly Target[], gaps?: Gaps): number[] {
  const allowed = Array<number>(wordCount).fill(
    bits([OUTSIDE, ...(gaps?.unmarked ?? []).map(labelIndex).flatMap(eitherTag)]),
  );
  for (const { firstWord, lastWord, label } of targets) {
    const labels = gaps && COMPLAINTS.includes(label) ? COMPLAINTS : [label];
    for (let word = firstWord; word <= lastWord; word++) {
      const isLoose = gaps?.looseEdges && lastWord > firstWord;
      allowed[word] = isLoose
        ? allowed[word]! | bits(labels.flatMap(eitherTag))
        : bits(labels.map(word === firstWord ? beginTag : insideTag));
    }
  }
  return allowed;
}

function knownColumns(gaps?: Gaps): number[] {
  const known = Array<number>(PAIR.width).fill(gaps ? 0 : 1);
  for (const predicate of gaps?.predicates ?? []) known[PAIR.holds + PREDICATES.indexOf(predicate)] = 1;
  return known;
}

/** The cells of the table of thing pairs that are true, as [subject, object, column]. */
function facts(post: LabelledPost, spans: readonly Target[], thingOf: (entity: string) => number): number[][] {
  const ofRelations = post.relations.flatMap((relation) => {
    const [subject, object, at] = [
      thingOf(relation.subject),
      thingOf(relation.object),
      PREDICATES.indexOf(relation.predicate),
    ];
    const columns = [PAIR.holds + at];
    if (relation.negated) columns.push(PAIR.negated + at);
    if (relation.uncertain) columns.push(PAIR.uncertain + at);
    if (relation.predicate === 'TREATS') columns.push(PAIR.outcome + OUTCOME_CLASSES.indexOf(relation.outcome ?? null));
    const pairs = SIGNATURES[relation.predicate].directed
      ? [[subject, object]]
      : [
          [subject, object],
          [object, subject],
        ];
    return pairs.flatMap((pair) => columns.map((column) => [...pair, column]));
  });
  const ofQualifiers = spans.flatMap(({ owners = [] }, at) =>
    owners.map((owner) => [at, thingOf(owner), PAIR.qualifies]),
  );
  return [...ofRelations, ...ofQualifiers].filter((cell) => !cell.includes(-1));
}

function labelledTargets(post: LabelledPost, words: readonly Word[]): Target[] {
  const place = (span: Span, label: Label) => ({ ...wordsOver(words, span), label: labelIndex(label) });
  const qualifiers = new Map(post.qualifiers.map((qualifier) => [qualifier.start, qualifier]));
  return [
    ...post.mentions.map((mention) => ({ ...place(mention, mention.type), mention })),
    ...[...qualifiers.values()].map((qualifier) => ({
      ...place(qualifier, qualifier.kind),
      owners: post.qualifiers.filter(({ start }) => start === qualifier.start).map(({ entity }) => entity),
    })),
  ].filter(({ firstWord, lastWord }) => firstWord <= lastWord);
}

/** The corpora do not tell diseases from symptoms, so the relater is shown the type that the tagger may well give. */
function complaintLabel(span: Target, matches: readonly DictionaryMatch[], random: Random): number {
  const match = matches.find(({ lastWord }) => lastWord === span.lastWord);
  return match && COMPLAINTS.includes(labelIndex(match.type)) ? labelIndex(match.type) : random.pick(COMPLAINTS);
}

/** The inputs and targets of a post's first window, which is nearly always the whole post. */
export function toExample(
  post: TrainingPost,
  terminology: Pick<Terminology, 'read'>,
  tokenizer: Tokenizer,
  random: Random,
) {
  const words = splitWords(post.text);
  const reading = terminology.read(post.text, words);
  const text = textFeatures(
    words,
    reading.matches.filter(() => !random.chance(MATCH_DROPOUT)),
    tokenizer,
  );
  const window = text.windows[0]!;
  const targets = labelledTargets(post, words).filter(({ lastWord }) => lastWord < window.end);
  const decoys: Target[] = reading.matches
    .filter((match) => !post.gaps && match.lastWord < window.end && random.chance(DECOY_SHARE))
    .filter((match) =>
      targets.every(({ firstWord, lastWord }) => lastWord < match.firstWord || firstWord > match.lastWord),
    )
    .map(({ firstWord, lastWord, type }) => ({ firstWord, lastWord, label: labelIndex(type) }));
  const spans = [...targets, ...decoys]
    .sort((a, b) => a.firstWord - b.firstWord)
    .map((span) => {
      if (!isMentionLabel(span.label)) return span;
      const label =
        post.gaps && COMPLAINTS.includes(span.label) ? complaintLabel(span, reading.matches, random) : span.label;
      return {
        ...span,
        label,
        conceptId: reading.link(span.firstWord, span.lastWord, MENTION_TYPES[label]!).concept.id,
      };
    });
  const thingOf = (entity: string) => spans.findIndex(({ mention }) => mention?.entity === entity);
  return {
    ...taggerInputs(text, window, tokenizer),
    ...relaterInputs(text, window, spans),
    allowedTags: allowedTags(window.end, targets, post.gaps),
    things: spans.map(({ mention }, at) => (mention ? thingOf(mention.entity) : at)),
    flags: spans.map(({ mention }) =>
      mention && !post.gaps ? bits(FLAGS.flatMap((flag, at) => (mention[flag] ? [at] : []))) : -1,
    ),
    facts: facts(post, spans, thingOf),
    known: knownColumns(post.gaps),
  };
}

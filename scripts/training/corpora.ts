import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { MentionType } from '../../src/domain/concept.ts';
import type { LabelledMention, LabelledQualifier, LabelledRelation } from '../../src/domain/labelled-post.ts';
import { overlap, type Span } from '../../src/domain/mention.ts';
import { canRelate, type Predicate, SPAN_KINDS, type SpanKind } from '../../src/domain/relation.ts';
import { byStart } from '../../src/extraction/sorted.ts';
import { LABELS } from '../../src/extraction/tags.ts';
import type { TrainingPost } from './examples.ts';
import { hashFraction } from './random.ts';

export const readLines = (gzipped: string): string[] =>
  gunzipSync(readFileSync(gzipped)).toString().split('\n').filter(Boolean);

/** The corpora count code points. A span whose offsets do not give its words is left out. */
function spanOf(text: string, firstCodePoint: number, words: string): Span[] {
  const start = [...text].slice(0, firstCodePoint).join('').length;
  return words && text.startsWith(words, start) ? [{ start, end: start + words.length }] : [];
}

const apart = <Item extends Span>(spans: readonly Item[], taken: readonly Span[] = []): Item[] =>
  spans
    .filter((span, at) => [...taken, ...spans.slice(0, at)].every((other) => overlap(span, other) <= 0))
    .sort(byStart);

/** Mentions with the same words are one thing. */
const mention = (text: string, span: Span, type: MentionType): LabelledMention => ({
  ...span,
  type,
  entity: `${type} ${text.slice(span.start, span.end).toLowerCase()}`,
});

interface BearTweet {
  doc_id: string;
  doc_text: string;
  entities: Record<string, { tag: string; begin: number; char_sequence: string }>;
  relations?: { rel_tag: string; start_entity: string; end_entity: string }[];
}

const BEAR_TYPES: Record<string, MentionType> = {
  medC: 'DISEASE',
  treat_drug: 'TREATMENT',
  treat_therapy: 'TREATMENT',
  diag: 'TEST',
  pathogen: 'FACTOR',
  env_dietary: 'FACTOR',
  env_habitual: 'FACTOR',
  env_pollution: 'FACTOR',
  'env_socio-economic': 'FACTOR',
  'env_geo-climate': 'FACTOR',
};

const BEAR_RELATIONS: Record<
  string,
  Pick<LabelledRelation, 'predicate' | 'negated' | 'outcome'> & { reversed?: true }
> = {
  treats: { predicate: 'TREATS' },
  does_not_treat: { predicate: 'TREATS', outcome: 'FAILED' },
  prevents: { predicate: 'PREVENTS' },
  does_not_prevent: { predicate: 'PREVENTS', negated: true },
  cause_of: { predicate: 'CAUSES' },
  not_cause_of: { predicate: 'CAUSES', negated: true },
  side_effect_of: { predicate: 'CAUSES', reversed: true },
};

export const readBearTweets = (path: string): BearTweet[] => readLines(path).map((line) => JSON.parse(line));

/** A fifth of BEAR is kept to measure. */
export const isBearTest = ({ doc_id }: BearTweet): boolean => hashFraction(doc_id) < 0.2;

export const bearSpan = ({ doc_text, entities }: BearTweet, id: string): Span | undefined =>
  entities[id] && spanOf(doc_text, entities[id].begin, entities[id].char_sequence)[0];

export function bearPost(tweet: BearTweet): TrainingPost {
  const text = tweet.doc_text;
  const byId = new Map(
    Object.entries(tweet.entities).flatMap(([id, { tag }]) => {
      const [span, type] = [bearSpan(tweet, id), BEAR_TYPES[tag]];
      return span && type ? [[id, mention(text, span, type)] as const] : [];
    }),
  );
  const relations = (tweet.relations ?? []).flatMap(({ rel_tag, start_entity, end_entity }) => {
    const { reversed, ...relation } = BEAR_RELATIONS[rel_tag] ?? {};
    const [subject, object] = (reversed ? [end_entity, start_entity] : [start_entity, end_entity]).map((id) =>
      byId.get(id),
    );
    if (!('predicate' in relation) || !subject || !object || !canRelate(subject.type, relation.predicate, object.type))
      return [];
    return [{ ...relation, subject: subject.entity, object: object.entity }];
  });
  // A "positive influence" may or may not be what we call treating.
  const isVague = tweet.relations?.some(({ rel_tag }) => rel_tag === 'pos_influence_on');
  const predicates: Predicate[] = isVague ? ['PREVENTS', 'CAUSES'] : ['TREATS', 'PREVENTS', 'CAUSES'];
  const gaps = { unmarked: [...SPAN_KINDS, 'FACTOR'], looseEdges: false, predicates } as const;
  return { id: tweet.doc_id, text, mentions: apart([...byId.values()]), qualifiers: [], relations, names: {}, gaps };
}

interface PheeArgument {
  text: string[][];
  start: number[][];
}

interface PheeSentence {
  id: string;
  context: string;
  annotations: {
    events: { event_type: string; Effect?: PheeArgument; Treatment?: Partial<Record<string, PheeArgument>> }[];
  }[];
}

const PHEE_KINDS: Record<string, SpanKind> = { Dosage: 'DOSE', Freq: 'FREQUENCY', Duration: 'DURATION' };

function pheePost({ id, context: text, annotations }: PheeSentence): TrainingPost {
  const spans = (argument?: PheeArgument) =>
    argument?.text.flatMap((parts, at) =>
      parts.length === 1 ? spanOf(text, argument.start[at]![0]!, parts[0]!) : [],
    ) ?? [];
  const [mentions, qualifiers, relations]: [LabelledMention[], LabelledQualifier[], LabelledRelation[]] = [[], [], []];
  for (const { event_type, Effect, Treatment } of annotations.flatMap(({ events }) => events)) {
    const drugs = spans(Treatment?.Drug).map((span) => mention(text, span, 'TREATMENT'));
    const objects: [Predicate, Span[]][] = [
      ['TREATS', spans(Treatment?.Disorder)],
      ['CAUSES', event_type === 'Adverse_event' ? spans(Effect) : []],
    ];
    mentions.push(...drugs);
    for (const [predicate, ends] of objects)
      for (const object of ends.map((span) => mention(text, span, 'DISEASE'))) {
        mentions.push(object);
        relations.push(...drugs.map((drug) => ({ subject: drug.entity, predicate, object: object.entity })));
      }
    for (const [name, kind] of Object.entries(PHEE_KINDS))
      qualifiers.push(...spans(Treatment?.[name]).map((span) => ({ ...span, kind, entity: drugs[0]?.entity ?? '' })));
  }
  // Only the arguments of its events are marked, in spans that are longer than ours.
  const gaps = { unmarked: LABELS, looseEdges: true, predicates: ['TREATS', 'CAUSES'] } as const;
  return { id, text, mentions: apart(mentions), qualifiers: apart(qualifiers, mentions), relations, names: {}, gaps };
}

export const readPhee = (path: string): TrainingPost[] => readLines(path).map((line) => pheePost(JSON.parse(line)));

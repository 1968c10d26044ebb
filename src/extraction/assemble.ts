import type { Mention } from '../domain/mention.ts';
import { type Relation, SIGNATURES } from '../domain/relation.ts';
import { parseQuantity } from '../terminology/quantity.ts';
import type { Candidate } from './candidates.ts';
import { type BareRelation, contextGiver, type Qualifier } from './context.ts';
import { byStart } from './sorted.ts';
import type { FoundMention } from './things.ts';

export interface JudgedCandidate extends Candidate {
  readonly confidence: number;
}

const MOST_ALTERNATIVES = 5;

export const rounded = (probability: number): number => Math.round(probability * 1000) / 1000;

function toMention(text: string, { link, thing, confidence, isOwn, ...mention }: FoundMention): Mention {
  const { concept } = thing.link;
  const own = link.score > 0 ? [{ concept: link.concept, score: link.score }] : [];
  const alternatives = [...own, ...link.alternatives]
    .filter((other) => other.concept.id !== concept.id)
    .slice(0, MOST_ALTERNATIVES);
  return {
    text: text.slice(mention.start, mention.end),
    ...mention,
    confidence: rounded(confidence),
    concept,
    alternatives,
  };
}

function* spanQualifiers(text: string, found: readonly FoundMention[]): Iterable<[string, Qualifier]> {
  for (const { link, qualifiers } of new Set(found.map(({ thing }) => thing)))
    for (const { kind, start, end } of qualifiers) {
      const words = text.slice(start, end);
      yield [
        link.concept.id,
        { kind, text: words, start, end, concept: null, outcome: null, quantity: parseQuantity(words, kind) },
      ];
    }
}

export interface Assembly {
  readonly mentions: readonly Mention[];
  /** The relations of some candidates, in their order, with the context that the accepted ones give. */
  relations(candidates: readonly JudgedCandidate[]): Relation[];
}

export function assemble(text: string, found: readonly FoundMention[], accepted: readonly JudgedCandidate[]): Assembly {
  const mentions = new Map(found.map((mention) => [mention, toMention(text, mention)]));

  function toRelation({ subject, predicate, object, outcome, logits, confidence }: JudgedCandidate): BareRelation {
    const ends = [mentions.get(subject)!, mentions.get(object)!] as const;
    // With no direction, the same two concepts come in the same order in every document.
    const isSwapped = !SIGNATURES[predicate].directed && ends[0].concept.id > ends[1].concept.id;
    const [subjectMention, objectMention] = isSwapped ? [ends[1], ends[0]] : ends;
    const negated = logits.negated > 0;
    return {
      subject: subjectMention.concept,
      predicate,
      object: objectMention.concept,
      category: SIGNATURES[predicate].category,
      outcome: negated ? null : outcome,
      negated,
      uncertain: logits.uncertain > 0,
      experiencer: object.experiencer,
      confidence,
      subjectMention,
      objectMention,
    };
  }

  const withContext = contextGiver(accepted.map(toRelation), spanQualifiers(text, found));
  // A food or an event is a factor only where it takes part in a relation, or is a user's own term.
  const related = new Set(accepted.flatMap(({ subject, object }) => [subject.thing, object.thing]));
  const kept = found.filter(({ type, thing, isOwn }) => type !== 'FACTOR' || isOwn || related.has(thing));
  return {
    mentions: kept.map((mention) => mentions.get(mention)!),
    relations: (candidates) => candidates.map(toRelation).map(withContext),
  };
}

/** In the order in which a reader has met both ends. */
export function inReadingOrder(a: Candidate, b: Candidate): number {
  const reached = ({ subject, object }: Candidate) => Math.max(subject.start, object.start);
  return reached(a) - reached(b) || byStart(a.subject, b.subject) || byStart(a.object, b.object);
}

import type { MentionType } from '../domain/concept.ts';
import type { Assertion, Span } from '../domain/mention.ts';
import type { SpanKind } from '../domain/relation.ts';
import type { Link } from '../terminology/terminology.ts';

export interface FoundQualifier extends Span {
  readonly kind: SpanKind;
}

/** What several mentions name: a brand and its generic, or "GAD" and a later "my anxiety". */
export interface Thing {
  readonly id: number;
  /** The best link of any of its mentions. */
  link: Link;
  mentionCount: number;
  readonly qualifiers: Set<FoundQualifier>;
}

export interface FoundMention extends Span, Assertion {
  readonly type: MentionType;
  readonly confidence: number;
  readonly isOwn?: boolean;
  readonly link: Link;
  readonly thing: Thing;
}

/** An earlier mention, and the probability that a new one names the same thing. */
export interface Antecedent {
  readonly mention: FoundMention;
  readonly probability: number;
}

const SAME_THING = 0.6;
// To give a mention another concept than the one that it spells out takes more certainty.
const SAME_THING_DESPITE_NAME = 0.8;

function isSameThing(link: Link, { mention, probability }: Antecedent): boolean {
  if (link.score < 1 || mention.thing.link.score < 1) return probability >= SAME_THING;
  // Two drugs that are each named exactly are never one.
  return mention.type !== 'TREATMENT' && probability >= SAME_THING_DESPITE_NAME;
}

/** Gives each mention of a text, in order, its thing. No two things have the same concept. */
export function createThings(): (link: Link, antecedent: Antecedent | undefined) => Thing {
  const byConcept = new Map<string, Thing>();
  return (link, antecedent) => {
    let thing = byConcept.get(link.concept.id);
    if (!thing && antecedent && isSameThing(link, antecedent)) thing = antecedent.mention.thing;
    thing ??= { id: byConcept.size, link, mentionCount: 0, qualifiers: new Set() };
    if (link.score > thing.link.score) thing.link = link;
    byConcept.set(thing.link.concept.id, thing);
    thing.mentionCount++;
    return thing;
  };
}

import type { LabelledMention, LabelledPost } from '../domain/labelled-post.ts';
import { type Mention, overlap, type Span } from '../domain/mention.ts';
import { type Predicate, SIGNATURES } from '../domain/relation.ts';

/** The label that shares most characters with a span, if any shares one. */
export function bestOverlap<Label extends Span>(span: Span, labels: Iterable<Label>): Label | undefined {
  let best: Label | undefined;
  for (const label of labels) if (overlap(span, label) > (best ? overlap(span, best) : 0)) best = label;
  return best;
}

/** Pairs, one to one, of the same type whose spans overlap. */
export function alignMentions(
  labels: readonly LabelledMention[],
  found: readonly Mention[],
): [LabelledMention, Mention][] {
  const taken = new Set<LabelledMention>();
  return found.flatMap((mention) => {
    const label = bestOverlap(
      mention,
      labels.filter((other) => other.type === mention.type && !taken.has(other)),
    );
    if (!label) return [];
    taken.add(label);
    return [[label, mention]];
  });
}

/** The labelled thing that a found span mentions. */
export const entityAt = (post: LabelledPost, span: Span): string | undefined =>
  bestOverlap(span, post.mentions)?.entity;

export function relationKey(subject: string, predicate: Predicate, object: string, negated = false): string {
  const ends = SIGNATURES[predicate].directed ? [subject, object] : [subject, object].sort();
  return `${ends[0]} ${predicate} ${ends[1]}${negated ? ' neg' : ''}`;
}

export const labelledKeys = ({ relations }: LabelledPost): Set<string> =>
  new Set(relations.map(({ subject, predicate, object, negated }) => relationKey(subject, predicate, object, negated)));

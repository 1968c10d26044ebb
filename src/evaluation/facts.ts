import type { LabelledPost } from '../domain/labelled-post.ts';
import type { Mention, Span } from '../domain/mention.ts';
import { type ContextQualifier, type Predicate, type Relation, SIGNATURES } from '../domain/relation.ts';
import { type BareRelation, contextGiver, type Qualifier } from '../extraction/context.ts';
import { bestOverlap, entityAt, relationKey } from './alignment.ts';

/** What some relations claim of a post's labelled things, as keys that can be compared. */
export interface Facts {
  readonly relations: ReadonlyMap<string, Predicate>;
  /** Outcomes, doses, frequencies, durations, times and severities, each with its relation. */
  readonly context: ReadonlySet<string>;
  /** Third concepts, each with its relation. */
  readonly ternary: ReadonlySet<string>;
}

/** The labels as the relations that a faultless extractor would give. */
export function labelledRelations(post: LabelledPost): Relation[] {
  const stated = { negated: false, uncertain: false, experiencer: 'SELF', confidence: 1 } as const;
  const mentionOf = (entity: string): Mention => {
    const { start, end, type } = post.mentions.find((mention) => mention.entity === entity)!;
    return {
      ...stated,
      text: post.text.slice(start, end),
      start,
      end,
      type,
      concept: { id: entity, name: entity },
      alternatives: [],
    };
  };
  const relations = post.relations.map(
    ({ subject, predicate, object, outcome = null, negated = false }): BareRelation => {
      const [subjectMention, objectMention] = [mentionOf(subject), mentionOf(object)];
      const ends = { subject: subjectMention.concept, object: objectMention.concept, subjectMention, objectMention };
      return { ...stated, ...ends, predicate, category: SIGNATURES[predicate].category, outcome, negated };
    },
  );
  const qualifiers = post.qualifiers.map(({ entity, kind, start, end }): [string, Qualifier] => [
    entity,
    { kind, start, end, text: post.text.slice(start, end), concept: null, outcome: null, quantity: null },
  ]);
  return relations.map(contextGiver(relations, qualifiers));
}

export function factsOf(post: LabelledPost, relations: readonly Relation[]): Facts {
  const facts = { relations: new Map<string, Predicate>(), context: new Set<string>(), ternary: new Set<string>() };
  const thing = (span: Span & Pick<ContextQualifier, 'concept'>) => entityAt(post, span) ?? `?${span.concept?.id}`;
  for (const { subjectMention, predicate, objectMention, negated, outcome, context } of relations) {
    const ends = { SUBJECT: thing(subjectMention), OBJECT: thing(objectMention) };
    const key = relationKey(ends.SUBJECT, predicate, ends.OBJECT, negated);
    facts.relations.set(key, predicate);
    if (outcome) facts.context.add(`${key} ${outcome}`);
    for (const qualifier of context) {
      const { kind, appliesTo, concept, start } = qualifier;
      if (concept) facts.ternary.add(`${key} ${kind} ${thing(qualifier)}`);
      else {
        const label = bestOverlap(
          qualifier,
          post.qualifiers.filter((other) => other.kind === kind),
        );
        facts.context.add(`${key} ${ends[appliesTo]} ${kind} ${label?.start ?? `?${start}`}`);
      }
    }
  }
  return facts;
}

import type { Experiencer, Mention, Span } from '../domain/mention.ts';
import { type ConceptKind, type ContextQualifier, type Relation, SIGNATURES } from '../domain/relation.ts';
import { byStart, nearest } from './sorted.ts';

/** A relation that has yet to be given its context. */
export type BareRelation = Omit<Relation, 'context'>;

export type Qualifier = Omit<ContextQualifier, 'appliesTo'>;

const MOST_OF_A_KIND = 10;

/** Qualifiers of each kind for each concept, in the order of the text. */
class QualifierIndex {
  readonly #byConcept = new Map<string, Map<Qualifier['kind'], Qualifier[]>>();

  constructor(entries: Iterable<readonly [conceptId: string, Qualifier]>) {
    for (const [conceptId, qualifier] of [...entries].sort(([, a], [, b]) => byStart(a, b))) {
      const kinds = this.#byConcept.get(conceptId) ?? new Map();
      this.#byConcept.set(conceptId, kinds);
      if (!kinds.get(qualifier.kind)?.push(qualifier)) kinds.set(qualifier.kind, [qualifier]);
    }
  }

  kinds(conceptId: string): Iterable<Qualifier['kind']> {
    return this.#byConcept.get(conceptId)?.keys() ?? [];
  }

  near(conceptId: string, kind: Qualifier['kind'], { start }: Span, exceptId?: string): readonly Qualifier[] {
    const found = nearest(this.#byConcept.get(conceptId)?.get(kind) ?? [], start, MOST_OF_A_KIND + 1);
    return nearest(exceptId ? found.filter(({ concept }) => concept?.id !== exceptId) : found, start, MOST_OF_A_KIND);
  }
}

/** What the stated relations tell of each concept, as docs/labels.md defines it. */
function thirdConcepts(relations: readonly BareRelation[]): Iterable<readonly [string, Qualifier]> {
  const stated = relations.filter(({ negated }) => !negated).sort((a, b) => a.confidence - b.confidence);
  const verdicts = new Map(
    stated.filter(({ outcome }) => outcome).map(({ subject, outcome }) => [subject.id, outcome]),
  );
  // Of two relations that give the same context, the more confident comes later and stays.
  const entries = new Map<string, readonly [string, Qualifier]>();
  const add = (
    owner: Mention,
    kind: ConceptKind,
    { text, start, end, concept }: Mention,
    outcome: Relation['outcome'] = null,
  ) =>
    entries.set(`${owner.concept.id} ${kind} ${concept.id}`, [
      owner.concept.id,
      { kind, text, start, end, concept, outcome, quantity: null },
    ]);

  for (const { subjectMention: subject, predicate, objectMention: object, outcome } of stated) {
    if (predicate === 'TREATS') {
      add(subject, 'CONDITION', object, outcome);
      add(object, 'TREATMENT', subject, outcome);
    } else if (predicate === 'HAS_SYMPTOM' || predicate === 'AFFECTS') add(subject, 'SYMPTOM', object);
    else if (predicate === 'FOLLOWED_BY') add(object, 'PRIOR_TREATMENT', subject, verdicts.get(subject.concept.id));
    else if (predicate === 'COMBINED_WITH') {
      add(subject, 'CO_TREATMENT', object);
      add(object, 'CO_TREATMENT', subject);
    }
  }
  return entries.values();
}

/** Gives any relation the qualifiers of its ends, and the third concepts that the `accepted` relations supply. */
export function contextGiver(
  accepted: readonly BareRelation[],
  spanQualifiers: Iterable<readonly [conceptId: string, Qualifier]>,
): (relation: BareRelation) => Relation {
  const spans = new QualifierIndex(spanQualifiers);
  // What a relative takes a drug for is no context for the writer's own side effects.
  const conceptsOf = (person: Experiencer) =>
    new QualifierIndex(thirdConcepts(accepted.filter(({ experiencer }) => experiencer === person)));
  const byPerson = { SELF: conceptsOf('SELF'), OTHER: conceptsOf('OTHER') };

  return (relation) => {
    const { subjectMention: subject, predicate, objectMention: object } = relation;
    const concepts = byPerson[relation.experiencer];
    const context: ContextQualifier[] = [];
    const add = (appliesTo: ContextQualifier['appliesTo'], qualifiers: readonly Qualifier[]) => {
      for (const qualifier of qualifiers) context.push({ ...qualifier, appliesTo });
    };
    for (const [appliesTo, end] of [
      ['SUBJECT', subject],
      ['OBJECT', object],
    ] as const)
      for (const kind of spans.kinds(end.concept.id)) add(appliesTo, spans.near(end.concept.id, kind, end));

    const ofSubject = (kind: ConceptKind) =>
      add('SUBJECT', concepts.near(subject.concept.id, kind, subject, object.concept.id));
    const takesConcepts = SIGNATURES[predicate].directed && predicate !== 'FOLLOWED_BY';
    if (takesConcepts && subject.type === 'DISEASE') ofSubject('TREATMENT');
    if (takesConcepts && subject.type === 'TREATMENT') {
      ofSubject('CONDITION');
      if (object.type === 'DISEASE') add('OBJECT', concepts.near(object.concept.id, 'SYMPTOM', object));
      ofSubject('PRIOR_TREATMENT');
      ofSubject('CO_TREATMENT');
    }
    return { ...relation, context };
  };
}

import { MENTION_TYPES } from '../../src/domain/concept.ts';
import { canRelate, PREDICATES, SIGNATURES } from '../../src/domain/relation.ts';
import { DICTIONARY_FEATURE_COUNT } from '../../src/extraction/features.ts';
import { FLAGS, OUTCOME_CLASSES, PAIR } from '../../src/extraction/pair-scores.ts';
import { LABELS, TAG_COUNT } from '../../src/extraction/tags.ts';

/** For each column of a pair's scores, whether it can be true of spans with these labels. */
function allowedColumns(subjectLabel: number, objectLabel: number): boolean[] {
  const [subject, object] = [MENTION_TYPES[subjectLabel], MENTION_TYPES[objectLabel]];
  const predicates = PREDICATES.map((predicate) => Boolean(subject && object && canRelate(subject, predicate, object)));
  const outcomes = OUTCOME_CLASSES.map(() => predicates[PREDICATES.indexOf('TREATS')]!);
  return [
    ...predicates,
    ...predicates,
    ...predicates,
    ...outcomes,
    Boolean(!subject && object),
    Boolean(subject && subject === object),
  ];
}

/** All that training/ needs to know of the labels, so that they are defined once. */
export const SCHEME = {
  labels: LABELS,
  tags: TAG_COUNT,
  flags: FLAGS,
  dictionaryFeatures: DICTIONARY_FEATURE_COUNT,
  predicates: PREDICATES,
  directed: PREDICATES.map((predicate) => SIGNATURES[predicate].directed),
  pair: PAIR,
  allowed: LABELS.map((_, subject) => LABELS.map((_, object) => allowedColumns(subject, object))),
};

import { OUTCOMES, PREDICATES } from '../domain/relation.ts';

/** The classes of the outcome scores. */
export const OUTCOME_CLASSES = [null, ...OUTCOMES] as const;

const [predicates, outcomes] = [PREDICATES.length, OUTCOME_CLASSES.length];

/** Where each logit starts in the relater's row for an ordered pair of spans. The first three have one a predicate. */
export const PAIR = {
  holds: 0,
  negated: predicates,
  uncertain: 2 * predicates,
  outcome: 3 * predicates,
  qualifies: 3 * predicates + outcomes,
  sameThing: 3 * predicates + outcomes + 1,
  width: 3 * predicates + outcomes + 2,
} as const;

/** The relater's logits for one span. */
export const FLAGS = ['negated', 'uncertain', 'other'] as const;

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

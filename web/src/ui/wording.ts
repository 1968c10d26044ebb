import type {
  Category,
  ContextKind,
  MentionType,
  Outcome,
  Predicate,
  RelationFragment,
} from '../api/generated/operations.ts';

export const TYPE_NAMES: Readonly<Record<MentionType, string>> = {
  TREATMENT: 'Treatment',
  DISEASE: 'Condition',
  SYMPTOM: 'Symptom',
  FACTOR: 'Factor',
  TEST: 'Test',
  GENE: 'Gene',
  CHEMICAL: 'Chemical',
};

type Verb = Readonly<Record<'asserted' | 'negated' | 'uncertain', string>>;
const verb = (asserted: string, negated: string, uncertain: string): Verb => ({ asserted, negated, uncertain });

export const VERBS: Readonly<Record<Predicate, Verb>> = {
  TREATS: verb('is taken for', 'is not taken for', 'may treat'),
  PREVENTS: verb('prevents', 'does not prevent', 'may prevent'),
  CAUSES: verb('causes', 'does not cause', 'may cause'),
  CAUSES_ON_STOPPING: verb('when stopped causes', 'when stopped does not cause', 'when stopped may cause'),
  AFFECTS: verb('worsens', 'does not worsen', 'may worsen'),
  HAS_SYMPTOM: verb('has the symptom', 'does not have the symptom', 'may have the symptom'),
  SUGGESTS: verb('suggests', 'does not suggest', 'may suggest'),
  RISK_FACTOR_FOR: verb('raises the risk of', 'does not raise the risk of', 'may raise the risk of'),
  ASSOCIATED_WITH: verb('goes with', 'does not go with', 'may go with'),
  INTERACTS_WITH: verb('interacts with', 'does not interact with', 'may interact with'),
  COMBINED_WITH: verb('is combined with', 'is not combined with', 'may be combined with'),
  FOLLOWED_BY: verb('was followed by', 'was not followed by', 'may be followed by'),
};

export const OUTCOME_NAMES: Readonly<Record<Outcome, string>> = {
  HELPED: 'helped',
  HELPED_PARTLY: 'helped partly',
  HELPED_TEMPORARILY: 'helped for a while',
  FAILED: 'did not help',
};

export function verbOf(relation: Pick<RelationFragment, 'predicate' | 'outcome' | 'negated' | 'uncertain'>): string {
  const { asserted, negated, uncertain } = VERBS[relation.predicate];
  if (relation.negated) return negated;
  if (!relation.outcome) return relation.uncertain ? uncertain : asserted;
  return `${relation.uncertain ? 'perhaps ' : ''}${OUTCOME_NAMES[relation.outcome]} with`;
}

export const CONTEXT_NAMES: Readonly<Record<ContextKind, string>> = {
  CONDITION: 'taken for',
  PRIOR_TREATMENT: 'after',
  CO_TREATMENT: 'along with',
  TREATMENT: 'treated with',
  SYMPTOM: 'with symptom',
  DOSE: 'dose',
  FREQUENCY: 'how often',
  DURATION: 'how long',
  TIME: 'when',
  SEVERITY: 'severity',
};

export const CATEGORY_NAMES: Readonly<Record<Category, string>> = {
  FUNCTIONAL: 'Functional',
  CAUSAL: 'Causal',
  ASSOCIATIVE: 'Associative',
  RISK_FACTOR: 'Risk factor',
  STATISTICAL: 'Statistical',
};

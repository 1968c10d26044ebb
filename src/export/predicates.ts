import type { Predicate, Relation } from '../domain/relation.ts';

/** Biolink's predicate where one fits, otherwise ours. RO's is given where Biolink maps it exactly. */
export const PROPERTIES = {
  treats: { vocabulary: 'biolink' },
  applied_to_treat: { vocabulary: 'biolink' },
  preventative_for_condition: { vocabulary: 'biolink' },
  causes: { vocabulary: 'biolink', ro: 'RO_0003303' },
  causes_on_stopping: { vocabulary: 'an' },
  affects: { vocabulary: 'biolink' },
  has_phenotype: { vocabulary: 'biolink', ro: 'RO_0002200' },
  suggests: { vocabulary: 'an' },
  predisposes_to_condition: { vocabulary: 'biolink' },
  associated_with: { vocabulary: 'biolink' },
  interacts_with: { vocabulary: 'biolink' },
  combined_with: { vocabulary: 'an' },
  precedes: { vocabulary: 'biolink', ro: 'BFO_0000063' },
} as const;
export type Property = keyof typeof PROPERTIES;

const BY_PREDICATE: Readonly<Record<Predicate, Property>> = {
  TREATS: 'applied_to_treat',
  PREVENTS: 'preventative_for_condition',
  CAUSES: 'causes',
  CAUSES_ON_STOPPING: 'causes_on_stopping',
  AFFECTS: 'affects',
  HAS_SYMPTOM: 'has_phenotype',
  SUGGESTS: 'suggests',
  RISK_FACTOR_FOR: 'predisposes_to_condition',
  ASSOCIATED_WITH: 'associated_with',
  INTERACTS_WITH: 'interacts_with',
  COMBINED_WITH: 'combined_with',
  FOLLOWED_BY: 'precedes',
};

/** Biolink's `treats` claims a benefit, so it needs a writer who reports one that lasted. */
export const propertyOf = ({ predicate, outcome }: Relation): Property =>
  predicate === 'TREATS' && (outcome === 'HELPED' || outcome === 'HELPED_PARTLY') ? 'treats' : BY_PREDICATE[predicate];

/** "Machine learning method evidence used in automatic assertion": true of every document, whoever wrote it. */
export const EVIDENCE_TYPE = 'ECO:0008004';

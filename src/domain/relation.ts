import type { ConceptRef, MentionType } from './concept.ts';
import type { Assertion, Mention, Span } from './mention.ts';

export const CATEGORIES = ['ASSOCIATIVE', 'FUNCTIONAL', 'CAUSAL', 'RISK_FACTOR', 'STATISTICAL'] as const;
export type Category = (typeof CATEGORIES)[number];

interface Signature {
  readonly category: Category;
  readonly subjects: readonly MentionType[];
  readonly objects: readonly MentionType[];
  readonly directed: boolean;
}

const AGENTS = ['TREATMENT', 'FACTOR'] as const;
const COMPLAINTS = ['DISEASE', 'SYMPTOM'] as const;
const CAUSES = [...AGENTS, ...COMPLAINTS] as const;
const ANYTHING = [...CAUSES, 'TEST'] as const;

const from = (subjects: readonly MentionType[], objects: readonly MentionType[], category: Category): Signature => ({
  category,
  subjects,
  objects,
  directed: true,
});
const among = (types: readonly MentionType[], category: Category): Signature => ({
  ...from(types, types, category),
  directed: false,
});

/** The order is that of the model's outputs and of stored facts: add at the end. */
export const SIGNATURES = {
  TREATS: from(AGENTS, COMPLAINTS, 'FUNCTIONAL'),
  PREVENTS: from(AGENTS, COMPLAINTS, 'FUNCTIONAL'),
  CAUSES: from(CAUSES, COMPLAINTS, 'CAUSAL'),
  CAUSES_ON_STOPPING: from(AGENTS, COMPLAINTS, 'CAUSAL'),
  AFFECTS: from(CAUSES, COMPLAINTS, 'CAUSAL'),
  HAS_SYMPTOM: from(['DISEASE'], ['SYMPTOM'], 'ASSOCIATIVE'),
  SUGGESTS: from(['SYMPTOM', 'TEST'], ['DISEASE'], 'ASSOCIATIVE'),
  RISK_FACTOR_FOR: from(CAUSES, COMPLAINTS, 'RISK_FACTOR'),
  ASSOCIATED_WITH: among(ANYTHING, 'ASSOCIATIVE'),
  INTERACTS_WITH: among(AGENTS, 'FUNCTIONAL'),
  COMBINED_WITH: among(['TREATMENT'], 'FUNCTIONAL'),
  FOLLOWED_BY: from(['TREATMENT'], ['TREATMENT'], 'FUNCTIONAL'),
} as const;
export type Predicate = keyof typeof SIGNATURES;
export const PREDICATES = Object.keys(SIGNATURES) as readonly Predicate[];

export const canRelate = (subject: MentionType, predicate: Predicate, object: MentionType): boolean =>
  SIGNATURES[predicate].subjects.includes(subject) && SIGNATURES[predicate].objects.includes(object);

export const OUTCOMES = ['HELPED', 'HELPED_PARTLY', 'HELPED_TEMPORARILY', 'FAILED'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Context that is a span of words about one end of the relation. */
export const SPAN_KINDS = ['DOSE', 'FREQUENCY', 'DURATION', 'TIME', 'SEVERITY'] as const;
export type SpanKind = (typeof SPAN_KINDS)[number];

export function canQualify(kind: SpanKind, type: MentionType): boolean {
  if (kind === 'DOSE') return type === 'TREATMENT' || type === 'FACTOR';
  return kind !== 'SEVERITY' || type !== 'TREATMENT';
}

/** Context that is a third concept, read off the document's other relations. */
export const CONCEPT_KINDS = ['CONDITION', 'SYMPTOM', 'TREATMENT', 'PRIOR_TREATMENT', 'CO_TREATMENT'] as const;
export type ConceptKind = (typeof CONCEPT_KINDS)[number];

export interface Quantity {
  readonly value: number;
  /** The upper end of a range such as "2-3 weeks". */
  readonly maxValue: number | null;
  /** A UCUM unit: mg, mL, d, {tbl}, ... */
  readonly unit: string;
}

export interface ContextQualifier extends Span {
  readonly kind: SpanKind | ConceptKind;
  readonly appliesTo: 'SUBJECT' | 'OBJECT';
  readonly text: string;
  /** For the concept kinds, whose span is a mention of it. */
  readonly concept: ConceptRef | null;
  readonly outcome: Outcome | null;
  /** For a dose or a duration that states an amount. */
  readonly quantity: Quantity | null;
}

export interface Relation extends Assertion {
  readonly subject: ConceptRef;
  readonly predicate: Predicate;
  readonly object: ConceptRef;
  readonly category: Category;
  readonly outcome: Outcome | null;
  readonly confidence: number;
  /** The mentions that are its best evidence: elements of the extraction's `mentions`. */
  readonly subjectMention: Mention;
  readonly objectMention: Mention;
  readonly context: readonly ContextQualifier[];
}

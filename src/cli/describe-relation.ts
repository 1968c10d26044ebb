import type { ContextQualifier, Outcome, Relation } from '../domain/relation.ts';
import { printable } from './terminal.ts';

const LEADS: Readonly<Partial<Record<ContextQualifier['kind'], string>>> = {
  CONDITION: 'for ',
  SYMPTOM: 'with symptom ',
  TREATMENT: 'treated with ',
  PRIOR_TREATMENT: 'after ',
  CO_TREATMENT: 'together with ',
};

const describeOutcome = (outcome: Outcome | null): string =>
  outcome ? ` (${outcome.toLowerCase().replace('_', ' ')})` : '';

const SHORT_FORM = /^\p{Lu}{2,5}$/u;

/** A third concept goes by its standard name, unless the writer's short form keeps the line shorter. */
function describeQualifier({ kind, text, concept, outcome }: ContextQualifier): string {
  const words = concept && !SHORT_FORM.test(text) ? concept.name : text;
  return `${LEADS[kind] ?? ''}${words}${describeOutcome(outcome)}`;
}

/** `mirtazapine CAUSES fatigue {after a few days; for anxiety (helped); after CBT (failed)}` */
export function describeRelation(relation: Relation): string {
  const { subject, predicate, object, outcome, negated, uncertain, experiencer, context } = relation;
  const flags = [negated && 'negated', uncertain && 'uncertain', experiencer === 'OTHER' && 'someone else'].filter(
    Boolean,
  );
  const parts = [
    `${subject.name} ${predicate} ${object.name}${describeOutcome(outcome)}`,
    flags.length > 0 && `[${flags.join(', ')}]`,
    context.length > 0 && `{${context.map(describeQualifier).join('; ')}}`,
  ];
  return printable(parts.filter(Boolean).join(' '));
}

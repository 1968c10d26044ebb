import { OUTCOMES } from '../../domain/relation.ts';
import type { QualifierFact } from '../snapshot/facts.ts';
import { contextAt } from '../snapshot/segment.ts';
import type { OutcomeCount } from './associations.ts';
import { createDocumentCounter, rank } from './ranking.ts';
import type { ContextQuery } from './statement-query.ts';
import { describedConcept, documentIdOf, type Statement } from './statements.ts';

export interface ContextCount extends Pick<QualifierFact, 'kind' | 'concept' | 'quantity'> {
  /** The concept that it describes. */
  readonly about: string;
  readonly documentCount: number;
  readonly outcomes: readonly OutcomeCount[];
}

type Group = [about: string, QualifierFact['kind'], QualifierFact['concept'], QualifierFact['quantity']];

/** The third concepts and amounts in the context of some statements, commonest first. */
export function rankContexts(statements: readonly Statement[], { kind, about }: Pick<ContextQuery, 'kind' | 'about'>) {
  const groups = createDocumentCounter();
  const outcomes = createDocumentCounter();
  const groupKeys = new Map<QualifierFact, Map<number, string>>();

  for (const statement of statements) {
    const { segment, row } = statement;
    for (const fact of contextAt(segment, row)) {
      if ((kind && fact.kind !== kind) || (!fact.concept && !fact.quantity)) continue;
      const described = describedConcept(segment, row, fact);
      const aboutId = segment.conceptIds[described]!;
      if (about && !about.has(aboutId)) continue;
      if (!groupKeys.has(fact)) groupKeys.set(fact, new Map());
      const keys = groupKeys.get(fact)!;
      if (!keys.has(described))
        keys.set(described, JSON.stringify([aboutId, fact.kind, fact.concept, fact.quantity] satisfies Group));
      const key = keys.get(described)!;
      groups.add(key, documentIdOf(statement));
      if (fact.outcome) outcomes.add(key + fact.outcome, documentIdOf(statement));
    }
  }

  const ranking = rank(groups.counts);
  const outcomesOf = (key: string): OutcomeCount[] =>
    OUTCOMES.map((outcome) => ({ outcome, documentCount: outcomes.counts.get(key + outcome) ?? 0 })).filter(
      ({ documentCount }) => documentCount > 0,
    );
  return {
    length: ranking.length,
    slice: (start: number, end: number): ContextCount[] =>
      ranking.slice(start, end).map(({ key, count }) => {
        const [about, kind, concept, quantity] = JSON.parse(key) as Group;
        return { about, kind, concept, quantity, documentCount: count, outcomes: outcomesOf(key) };
      }),
  };
}

import { OUTCOMES, type Outcome } from '../../domain/relation.ts';
import type { QualifierFact } from '../snapshot/facts.ts';
import { contextAt } from '../snapshot/segment.ts';
import type { OutcomeCount } from './associations.ts';
import { rank, type Ranked } from './ranking.ts';
import type { ContextQuery } from './statement-query.ts';
import { describedConcept, documentIdOf, type Statement } from './statements.ts';

export interface ContextCount extends Pick<QualifierFact, 'kind' | 'concept' | 'quantity'> {
  /** The concept that it describes. */
  readonly about: string;
  readonly documentCount: number;
  readonly outcomes: readonly OutcomeCount[];
}

/** Counts a document once, given that its statements come together. */
interface Tally {
  count: number;
  lastDocument?: string;
}

interface Tallies {
  readonly group: Omit<ContextCount, 'documentCount' | 'outcomes'>;
  readonly documents: Tally;
  readonly outcomes: Partial<Record<Outcome, Tally>>;
}

function count(tally: Tally, documentId: string): void {
  if (tally.lastDocument !== documentId) tally.count++;
  tally.lastDocument = documentId;
}

function tallyContexts(statements: readonly Statement[], { kind, about }: Pick<ContextQuery, 'kind' | 'about'>) {
  const byGroup = new Map<string, Tallies>();
  // A segment's rows share their qualifier objects, so a group is named once for each and not once a row.
  const known = new Map<QualifierFact, Map<number, Tallies | null>>();

  function talliesOf(fact: QualifierFact, aboutId: string): Tallies | null {
    if (about && !about.has(aboutId)) return null;
    const group = { about: aboutId, kind: fact.kind, concept: fact.concept, quantity: fact.quantity };
    const key = JSON.stringify(Object.values(group));
    if (!byGroup.has(key)) byGroup.set(key, { group, documents: { count: 0 }, outcomes: {} });
    return byGroup.get(key)!;
  }

  for (const statement of statements) {
    const { segment, row } = statement;
    for (const fact of contextAt(segment, row)) {
      if ((kind && fact.kind !== kind) || (!fact.concept && !fact.quantity)) continue;
      const described = describedConcept(segment, row, fact);
      const ofFact = known.get(fact) ?? known.set(fact, new Map()).get(fact)!;
      let tallies = ofFact.get(described);
      if (tallies === undefined) ofFact.set(described, (tallies = talliesOf(fact, segment.conceptIds[described]!)));
      if (!tallies) continue;
      count(tallies.documents, documentIdOf(statement));
      if (fact.outcome) count((tallies.outcomes[fact.outcome] ??= { count: 0 }), documentIdOf(statement));
    }
  }
  return byGroup;
}

/** The third concepts and amounts in the context of some statements, commonest first. */
export function rankContexts(statements: readonly Statement[], wanted: Pick<ContextQuery, 'kind' | 'about'>) {
  const byGroup = tallyContexts(statements, wanted);
  const ranking = rank(
    [...byGroup.keys()],
    Int32Array.from(byGroup.values(), ({ documents }) => documents.count),
  );
  function read({ key, count }: Ranked): ContextCount {
    const { group, outcomes } = byGroup.get(key)!;
    const counted = OUTCOMES.flatMap((outcome) =>
      outcomes[outcome] ? [{ outcome, documentCount: outcomes[outcome].count }] : [],
    );
    return { ...group, documentCount: count, outcomes: counted };
  }
  return { length: ranking.length, slice: (start: number, end: number) => ranking.slice(start, end).map(read) };
}

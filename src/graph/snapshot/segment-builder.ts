import { MENTION_TYPES } from '../../domain/concept.ts';
import { EXPERIENCERS } from '../../domain/mention.ts';
import { PREDICATES } from '../../domain/relation.ts';
import { STANCES, tripleKey, type DocumentFacts, type QualifierFact, type StatementFact } from './facts.ts';
import type { Triple } from './facts.ts';
import { COLUMN_NAMES, COLUMNS, outcomeCode, type ColumnName, type Segment, type SegmentLists } from './segment.ts';

/** Numbers distinct values in the order in which they come. */
function numbering<T>(keyOf: (value: T) => string) {
  const numbers = new Map<string, number>();
  const values: T[] = [];
  function numberOf(value: T): number {
    const key = keyOf(value);
    let number = numbers.get(key);
    if (number === undefined) numbers.set(key, (number = values.push(value) - 1));
    return number;
  }
  return { values, numberOf };
}

export function createSegmentBuilder() {
  const columns = Object.fromEntries(COLUMN_NAMES.map((name) => [name, [] as number[]])) as Record<
    ColumnName,
    number[]
  >;
  const documentIds: string[] = [];
  const concepts = numbering<string>((id) => id);
  const triples = numbering<Triple>(tripleKey);
  // Segments that are being merged share their qualifier objects among rows.
  const qualifierKeys = new WeakMap<QualifierFact, string>();
  const qualifiers = numbering<QualifierFact>((qualifier) => {
    if (!qualifierKeys.has(qualifier)) qualifierKeys.set(qualifier, JSON.stringify(qualifier));
    return qualifierKeys.get(qualifier)!;
  });

  function addStatement(statement: StatementFact): void {
    for (const qualifier of statement.context) columns.qualifier.push(qualifiers.numberOf(qualifier));
    columns.contextEnd.push(columns.qualifier.length);
    columns.triple.push(triples.numberOf(statement.triple));
    columns.outcome.push(outcomeCode(statement.outcome));
    columns.stance.push(STANCES.indexOf(statement.stance));
    columns.experiencer.push(EXPERIENCERS.indexOf(statement.experiencer));
    columns.confidence.push(statement.confidence);
  }

  return {
    add(facts: DocumentFacts): void {
      for (const { concept, type } of facts.mentions) {
        columns.mentionConcept.push(concepts.numberOf(concept));
        columns.mentionType.push(MENTION_TYPES.indexOf(type));
      }
      facts.statements.forEach(addStatement);
      documentIds.push(facts.id);
      columns.author.push(facts.author);
      columns.source.push(facts.source);
      columns.date.push(facts.date);
      columns.characters.push(facts.characters);
      columns.mentionsEnd.push(columns.mentionConcept.length);
      columns.statementsEnd.push(columns.triple.length);
    },

    build(removedIds: readonly string[]): Segment {
      columns.subject = triples.values.map(({ subject }) => concepts.numberOf(subject));
      columns.predicate = triples.values.map(({ predicate }) => PREDICATES.indexOf(predicate));
      columns.object = triples.values.map(({ object }) => concepts.numberOf(object));
      const arrays = Object.fromEntries(COLUMN_NAMES.map((name) => [name, new COLUMNS[name](columns[name])]));
      const lists: SegmentLists = {
        documentIds,
        removedIds,
        conceptIds: concepts.values,
        qualifiers: qualifiers.values,
      };
      return { ...lists, ...arrays } as Segment;
    },
  };
}

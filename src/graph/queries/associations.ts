import { OUTCOMES, type Outcome } from '../../domain/relation.ts';
import { NO_LABEL, parseTripleKey, STANCES, type Stance, type Triple } from '../snapshot/facts.ts';
import { outcomeAt } from '../snapshot/segment.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { rank, type Ranked, type Ranking } from './ranking.ts';
import { queryKey, type StatementQuery } from './statement-query.ts';
import { documentIdOf, scanLayer, tripleKeysOf, type Statement } from './statements.ts';

/** One triple over a collection, with the statements that pass a query. */
export interface Association extends Triple {
  readonly documentCount: number;
  readonly statements: Readonly<Record<Stance, readonly Statement[]>>;
}

export interface OutcomeCount {
  readonly outcome: Outcome;
  readonly documentCount: number;
}

const ASSERTED = STANCES.indexOf('ASSERTED');

function countAssertingDocuments({ layers }: Snapshot, query: StatementQuery): Map<string, number> {
  const counts = new Map<string, number>();
  for (const layer of layers) {
    const { segment } = layer;
    const isStated = new Uint8Array(segment.subject.length);
    const documents = new Uint32Array(isStated.length);
    const lastDocument = new Int32Array(isStated.length).fill(-1);
    scanLayer(layer, query, (row, document) => {
      const triple = segment.triple[row]!;
      isStated[triple] = 1;
      if (segment.stance[row] !== ASSERTED || lastDocument[triple] === document) return;
      lastDocument[triple] = document;
      documents[triple]!++;
    });
    const keyOf = tripleKeysOf(segment);
    for (let triple = 0; triple < isStated.length; triple++)
      if (isStated[triple]) counts.set(keyOf(triple), (counts.get(keyOf(triple)) ?? 0) + documents[triple]!);
  }
  return counts;
}

/** Triple keys, best supported first. */
export const rankAssociations = (snapshot: Snapshot, query: StatementQuery, minDocumentCount: number): Ranking =>
  snapshot.remember(queryKey('associations', query, minDocumentCount), () =>
    rank(countAssertingDocuments(snapshot, query), minDocumentCount),
  );

function turnedToFit(triple: Triple, { subject, object }: StatementQuery): Triple {
  const fits = (subject?.has(triple.subject) ?? true) && (object?.has(triple.object) ?? true);
  return fits ? triple : { ...triple, subject: triple.object, object: triple.subject };
}

/** A stretch of the ranking, with the statements behind it gathered in one more pass. */
export function readAssociations(snapshot: Snapshot, query: StatementQuery, ranked: readonly Ranked[]): Association[] {
  const gathered = new Map(ranked.map(({ key }) => [key, STANCES.map((): Statement[] => [])]));
  const ofPage = { ...query, triples: new Set(gathered.keys()) };
  for (const layer of snapshot.layers) {
    const { segment } = layer;
    const keyOf = tripleKeysOf(segment);
    scanLayer(layer, ofPage, (row, document) =>
      gathered.get(keyOf(segment.triple[row]!))![segment.stance[row]!]!.push({ segment, document, row }),
    );
  }
  return ranked.map(({ key, count }) => {
    const [ASSERTED = [], NEGATED = [], UNCERTAIN = []] = gathered.get(key)!;
    const triple = turnedToFit(parseTripleKey(key), query);
    return { ...triple, documentCount: count, statements: { ASSERTED, NEGATED, UNCERTAIN } };
  });
}

/** The statements must be in the order of the snapshot, where those of one document come together. */
export const countDocuments = (statements: readonly Statement[]): number =>
  statements.reduce((count, { segment, document }, at) => {
    const previous = statements[at - 1];
    return previous?.document === document && previous.segment === segment ? count : count + 1;
  }, 0);

export function countAuthors(statements: readonly Statement[]): number {
  const authorOf = (statement: Statement) => {
    const author = statement.segment.author[statement.document];
    return author === NO_LABEL ? documentIdOf(statement) : author;
  };
  return new Set(statements.map(authorOf)).size;
}

export const countOutcomes = (statements: readonly Statement[]): OutcomeCount[] =>
  OUTCOMES.map((outcome) => ({
    outcome,
    documentCount: countDocuments(statements.filter(({ segment, row }) => outcomeAt(segment, row) === outcome)),
  })).filter(({ documentCount }) => documentCount > 0);

export const meanConfidence = (statements: readonly Statement[]): number | null =>
  statements.length === 0
    ? null
    : statements.reduce((sum, { segment, row }) => sum + segment.confidence[row]!, 0) / statements.length;

import { OUTCOMES, type Outcome } from '../../domain/relation.ts';
import { NO_LABEL, parseTripleKey, STANCES, type Stance, type Triple } from '../snapshot/facts.ts';
import { outcomeCode } from '../snapshot/segment.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { rank, type Ranked, type Ranking } from './ranking.ts';
import { queryKey, type StatementQuery } from './statement-query.ts';
import { documentIdOf, scanLayer, type Statement } from './statements.ts';
import { tripleNumbersOf } from './triple-numbers.ts';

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

const NEVER_STATED = -1;

/** Triple keys, best supported first. */
export function rankAssociations(snapshot: Snapshot, query: StatementQuery, minDocumentCount: number): Ranking {
  return snapshot.remember(queryKey('associations', query, minDocumentCount), () => {
    const { keys, inSegment } = tripleNumbersOf(snapshot);
    const counts = new Int32Array(keys.length).fill(NEVER_STATED);
    for (const layer of snapshot.layers) {
      const { triple, stance } = layer.segment;
      const numbers = inSegment(layer.segment);
      const lastDocument = new Int32Array(numbers.length).fill(-1);
      scanLayer(layer, query, (row, document) => {
        const own = triple[row]!;
        if (counts[numbers[own]!] === NEVER_STATED) counts[numbers[own]!] = 0;
        if (stance[row] !== ASSERTED || lastDocument[own] === document) return;
        lastDocument[own] = document;
        counts[numbers[own]!]!++;
      });
    }
    return rank(keys, counts, Math.max(0, minDocumentCount));
  });
}

function turnedToFit(triple: Triple, { subject, object }: StatementQuery): Triple {
  const fits = (subject?.has(triple.subject) ?? true) && (object?.has(triple.object) ?? true);
  return fits ? triple : { ...triple, subject: triple.object, object: triple.subject };
}

/** A stretch of the ranking, with the statements behind it gathered in one more pass. */
export function readAssociations(snapshot: Snapshot, query: StatementQuery, ranked: readonly Ranked[]): Association[] {
  const { keys, numberOf, inSegment } = tripleNumbersOf(snapshot);
  const places = new Int32Array(keys.length).fill(-1);
  ranked.forEach(({ key }, place) => numberOf.has(key) && (places[numberOf.get(key)!] = place));
  const gathered = ranked.map(() => STANCES.map((): Statement[] => []));
  for (const layer of snapshot.layers) {
    const { segment } = layer;
    const { triple, stance } = segment;
    const numbers = inSegment(segment);
    const isOnPage = new Uint8Array(numbers.length);
    for (let own = 0; own < numbers.length; own++) if (places[numbers[own]!]! >= 0) isOnPage[own] = 1;
    const gather = (row: number, document: number) =>
      gathered[places[numbers[triple[row]!]!]!]![stance[row]!]!.push({ segment, document, row });
    scanLayer(layer, query, gather, isOnPage);
  }
  return ranked.map(({ key, count }, place) => {
    const [ASSERTED = [], NEGATED = [], UNCERTAIN = []] = gathered[place]!;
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

export function countOutcomes(statements: readonly Statement[]): OutcomeCount[] {
  const byCode = [[], ...OUTCOMES.map((): Statement[] => [])];
  for (const statement of statements) {
    const code = statement.segment.outcome[statement.row]!;
    if (code > 0) byCode[code]!.push(statement);
  }
  const counts = OUTCOMES.map((outcome) => ({ outcome, documentCount: countDocuments(byCode[outcomeCode(outcome)]!) }));
  return counts.filter(({ documentCount }) => documentCount > 0);
}

export const meanConfidence = (statements: readonly Statement[]): number | null =>
  statements.length === 0
    ? null
    : statements.reduce((sum, { segment, row }) => sum + segment.confidence[row]!, 0) / statements.length;

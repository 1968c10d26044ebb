import { EXPERIENCERS } from '../../domain/mention.ts';
import { PREDICATES, SIGNATURES, type Quantity } from '../../domain/relation.ts';
import { STANCES, type QualifierFact } from '../snapshot/facts.ts';
import { outcomeCode, startOf, type Segment } from '../snapshot/segment.ts';
import type { Layer, Snapshot } from '../snapshot/snapshot.ts';
import type { ConceptSet, ContextQuery, StatementQuery } from './statement-query.ts';

/** One relation in one document, as its rows in a segment. */
export interface Statement {
  readonly segment: Segment;
  readonly document: number;
  readonly row: number;
}

export const documentIdOf = ({ segment, document }: Statement): string => segment.documentIds[document]!;

function maskOf(length: number, test: (at: number) => boolean): Uint8Array {
  const mask = new Uint8Array(length);
  for (let at = 0; at < length; at++) if (test(at)) mask[at] = 1;
  return mask;
}

export const conceptMask = ({ conceptIds }: Segment, wanted: ConceptSet | undefined): Uint8Array =>
  wanted ? maskOf(conceptIds.length, (at) => wanted.has(conceptIds[at]!)) : new Uint8Array(conceptIds.length).fill(1);

const IS_UNDIRECTED = Uint8Array.from(PREDICATES, (predicate) => Number(!SIGNATURES[predicate].directed));

function tripleMask(segment: Segment, query: StatementQuery): Uint8Array {
  const subjects = conceptMask(segment, query.subject);
  const objects = conceptMask(segment, query.object);
  const ends = conceptMask(segment, query.eitherEnd);
  const predicates = maskOf(PREDICATES.length, (at) => query.predicates?.includes(PREDICATES[at]!) ?? true);
  const { subject, predicate, object } = segment;
  const mask = new Uint8Array(subject.length);
  for (let triple = 0; triple < mask.length; triple++) {
    const from = subject[triple]!;
    const to = object[triple]!;
    const fits =
      (subjects[from]! & objects[to]!) | (IS_UNDIRECTED[predicate[triple]!]! & subjects[to]! & objects[from]!);
    mask[triple] = fits & predicates[predicate[triple]!]! & (ends[from]! | ends[to]!);
  }
  return mask;
}

const isSameQuantity = (a: Quantity, b: Quantity | null): boolean =>
  a.value === b?.value && a.maxValue === b.maxValue && a.unit === b.unit;

const fitsQualifier = ({ kind, concept, outcome, quantity }: ContextQuery, fact: QualifierFact): boolean =>
  (!kind || kind === fact.kind) &&
  (!concept || (fact.concept !== null && concept.has(fact.concept))) &&
  (!outcome || outcome === fact.outcome) &&
  (!quantity || isSameQuantity(quantity, fact.quantity));

/** The number of the concept that a statement's qualifier describes. */
export const describedConcept = (segment: Segment, row: number, { appliesTo }: QualifierFact): number =>
  (appliesTo === 'SUBJECT' ? segment.subject : segment.object)[segment.triple[row]!]!;

function contextTest(
  { qualifiers, qualifier, contextEnd, triple, subject, object }: Segment,
  query: ContextQuery,
  about: Uint8Array,
) {
  // For each qualifier that fits, the column of the end that it describes.
  const ends = qualifiers.map((fact) =>
    !fitsQualifier(query, fact) ? null : fact.appliesTo === 'SUBJECT' ? subject : object,
  );
  return (row: number): boolean => {
    for (let at = startOf(contextEnd, row); at < contextEnd[row]!; at++) {
      const end = ends[qualifier[at]!];
      if (end && about[end[triple[row]!]!]) return true;
    }
    return false;
  };
}

function documentMask({ segment, live }: Layer, { since, before, source, author }: StatementQuery): Uint8Array {
  if ([since, before, source, author].every((given) => given === undefined)) return live;
  const { date: dates, source: sources, author: authors } = segment;
  // No date is NaN, which is neither before nor after anything.
  return maskOf(
    live.length,
    (document) =>
      live[document] === 1 &&
      (since === undefined || dates[document]! >= since) &&
      (before === undefined || dates[document]! < before) &&
      (source === undefined || sources[document] === source) &&
      (author === undefined || authors[document] === author),
  );
}

/** Visits the statements that match, document by document. `triples` is a mask in place of the query's own. */
export function scanLayer(
  layer: Layer,
  query: StatementQuery,
  visit: (row: number, document: number) => void,
  triples = tripleMask(layer.segment, query),
): void {
  if (!triples.includes(1)) return;
  const { segment } = layer;
  const documents = documentMask(layer, query);
  const { minConfidence = 0 } = query;
  const wantedStance = query.stance ? STANCES.indexOf(query.stance) : -1;
  const wantedOutcome = query.outcome ? outcomeCode(query.outcome) : -1;
  const wantedExperiencer = query.experiencer ? EXPERIENCERS.indexOf(query.experiencer) : -1;
  const contextTests = (query.context ?? []).map((one) => contextTest(segment, one, conceptMask(segment, one.about)));
  const { statementsEnd, triple, confidence, stance, outcome, experiencer } = segment;

  for (let document = 0; document < documents.length; document++) {
    if (!documents[document]) continue;
    for (let row = startOf(statementsEnd, document), end = statementsEnd[document]!; row < end; row++) {
      let fits = triples[triple[row]!] === 1 && confidence[row]! >= minConfidence;
      fits &&= wantedStance < 0 || stance[row] === wantedStance;
      fits &&= wantedOutcome < 0 || outcome[row] === wantedOutcome;
      fits &&= wantedExperiencer < 0 || experiencer[row] === wantedExperiencer;
      for (let at = 0; fits && at < contextTests.length; at++) fits = contextTests[at]!(row);
      if (fits) visit(row, document);
    }
  }
}

export function findStatements({ layers }: Snapshot, query: StatementQuery): Statement[] {
  const found: Statement[] = [];
  for (const layer of layers)
    scanLayer(layer, query, (row, document) => found.push({ segment: layer.segment, document, row }));
  return found;
}

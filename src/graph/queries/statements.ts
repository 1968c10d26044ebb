import { EXPERIENCERS } from '../../domain/mention.ts';
import { PREDICATES, SIGNATURES, type Quantity } from '../../domain/relation.ts';
import { STANCES, tripleKey, type QualifierFact } from '../snapshot/facts.ts';
import { outcomeCode, startOf, tripleAt, type Segment } from '../snapshot/segment.ts';
import type { Layer, Snapshot } from '../snapshot/snapshot.ts';
import type { ConceptSet, ContextQuery, StatementQuery } from './statement-query.ts';

/** One relation in one document, as its rows in a segment. */
export interface Statement {
  readonly segment: Segment;
  readonly document: number;
  readonly row: number;
}

export const documentIdOf = ({ segment, document }: Statement): string => segment.documentIds[document]!;

const tripleKeys = new WeakMap<Segment, (string | undefined)[]>();

/** Made on first use and kept, so that a warm query hashes no new string. */
export function tripleKeysOf(segment: Segment): (triple: number) => string {
  const keys = tripleKeys.get(segment) ?? new Array<string | undefined>(segment.subject.length);
  tripleKeys.set(segment, keys);
  return (triple) => (keys[triple] ??= tripleKey(tripleAt(segment, triple)));
}

function maskOf(length: number, test: (at: number) => boolean): Uint8Array {
  const mask = new Uint8Array(length);
  for (let at = 0; at < length; at++) if (test(at)) mask[at] = 1;
  return mask;
}

export const conceptMask = ({ conceptIds }: Segment, wanted: ConceptSet | undefined): Uint8Array =>
  maskOf(conceptIds.length, (concept) => !wanted || wanted.has(conceptIds[concept]!));

const IS_DIRECTED = PREDICATES.map((predicate) => SIGNATURES[predicate].directed);

function tripleMask(segment: Segment, query: StatementQuery): Uint8Array {
  const subjects = conceptMask(segment, query.subject);
  const objects = conceptMask(segment, query.object);
  const ends = conceptMask(segment, query.eitherEnd);
  const predicates = PREDICATES.map((predicate) => query.predicates?.includes(predicate) ?? true);
  const keyOf = tripleKeysOf(segment);
  return maskOf(segment.subject.length, (triple) => {
    const [subject, predicate, object] = [
      segment.subject[triple]!,
      segment.predicate[triple]!,
      segment.object[triple]!,
    ];
    if (!predicates[predicate] || !(ends[subject] || ends[object])) return false;
    const fits =
      (subjects[subject] && objects[object]) || (!IS_DIRECTED[predicate] && subjects[object] && objects[subject]);
    return Boolean(fits) && (query.triples?.has(keyOf(triple)) ?? true);
  });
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

function contextTest(segment: Segment, query: ContextQuery): (row: number) => boolean {
  const { qualifiers, qualifier, contextEnd } = segment;
  const fitting = maskOf(qualifiers.length, (at) => fitsQualifier(query, qualifiers[at]!));
  const about = conceptMask(segment, query.about);
  return (row) => {
    for (let at = startOf(contextEnd, row); at < contextEnd[row]!; at++)
      if (fitting[qualifier[at]!] && about[describedConcept(segment, row, qualifiers[qualifier[at]!]!)]) return true;
    return false;
  };
}

/** Visits the statements that match, document by document. */
export function scanLayer(
  { segment, live }: Layer,
  query: StatementQuery,
  visit: (row: number, document: number) => void,
) {
  const triples = tripleMask(segment, query);
  if (!triples.includes(1)) return;
  const { since, before, source, author, minConfidence = 0 } = query;
  const stance = query.stance ? STANCES.indexOf(query.stance) : -1;
  const outcome = query.outcome ? outcomeCode(query.outcome) : -1;
  const experiencer = query.experiencer ? EXPERIENCERS.indexOf(query.experiencer) : -1;
  const contextTests = (query.context ?? []).map((context) => contextTest(segment, context));

  for (let document = 0; document < live.length; document++) {
    if (!live[document]) continue;
    // No date is NaN, which is neither before nor after anything.
    if (since !== undefined && !(segment.date[document]! >= since)) continue;
    if (before !== undefined && !(segment.date[document]! < before)) continue;
    if (source !== undefined && segment.source[document] !== source) continue;
    if (author !== undefined && segment.author[document] !== author) continue;
    for (let row = startOf(segment.statementsEnd, document); row < segment.statementsEnd[document]!; row++) {
      if (!triples[segment.triple[row]!] || segment.confidence[row]! < minConfidence) continue;
      if (stance >= 0 && segment.stance[row] !== stance) continue;
      if (outcome >= 0 && segment.outcome[row] !== outcome) continue;
      if (experiencer >= 0 && segment.experiencer[row] !== experiencer) continue;
      if (contextTests.length === 0 || contextTests.every((test) => test(row))) visit(row, document);
    }
  }
}

export function findStatements({ layers }: Snapshot, query: StatementQuery): Statement[] {
  const found: Statement[] = [];
  for (const layer of layers)
    scanLayer(layer, query, (row, document) => found.push({ segment: layer.segment, document, row }));
  return found;
}

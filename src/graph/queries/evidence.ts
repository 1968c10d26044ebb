import type { Span } from '../../domain/mention.ts';
import type { Relation } from '../../domain/relation.ts';
import type { StoredDocument } from '../read-documents.ts';
import { STANCES, stanceOf, tripleKey, tripleOf } from '../snapshot/facts.ts';
import { startOf, tripleAt } from '../snapshot/segment.ts';
import { documentIdOf, type Statement } from './statements.ts';

/** How far a passage reaches on each side of a mention, in text with no sentence ends. */
const REACH = 200;
/** Sentences nearer than this are shown as one passage, with what lies between. */
const MAX_GAP = 200;

export function byConfidence(statements: readonly Statement[]): Statement[] {
  return statements
    .map((statement) => ({
      statement,
      confidence: statement.segment.confidence[statement.row]!,
      id: documentIdOf(statement),
    }))
    .sort((a, b) => b.confidence - a.confidence || (a.id < b.id ? -1 : Number(a.id > b.id)))
    .map(({ statement }) => statement);
}

/** The statement in the document as it is now. Undefined if the document has been replaced by one that lacks it. */
export function relationOf(statement: Statement, { result }: StoredDocument): Relation | undefined {
  const { segment, document, row } = statement;
  const key = tripleKey(tripleAt(segment, segment.triple[row]!));
  const isSame = (relation: Relation) =>
    stanceOf(relation) === STANCES[segment.stance[row]!] && tripleKey(tripleOf(relation)) === key;
  const inPlace = result?.relations[row - startOf(segment.statementsEnd, document)];
  return inPlace && isSame(inPlace) ? inPlace : result?.relations.find(isSame);
}

const sentences = new Intl.Segmenter('en', { granularity: 'sentence' });

function sentenceAround(text: string, mention: Span): Span {
  const splitsPair = (at: number) => Number((text.codePointAt(at - 1) ?? 0) > 0xffff);
  let from = Math.max(0, mention.start - REACH);
  let to = Math.min(text.length, mention.end + REACH);
  from += splitsPair(from);
  to -= splitsPair(to);
  const nearby = sentences.segment(text.slice(from, to));
  const first = nearby.containing(mention.start - from)!;
  const last = nearby.containing(mention.end - 1 - from)!;
  return { start: from + first.index, end: from + last.index + last.segment.trimEnd().length };
}

export function passagesOf(text: string, { subjectMention, objectMention }: Relation) {
  const [first, second] = [subjectMention, objectMention]
    .map((mention) => sentenceAround(text, mention))
    .sort((a, b) => a.start - b.start) as [Span, Span];
  const joined = { start: first.start, end: Math.max(first.end, second.end) };
  const spans = second.start - first.end <= MAX_GAP ? [joined] : [first, second];
  return spans.map((span) => ({ ...span, text: text.slice(span.start, span.end) }));
}

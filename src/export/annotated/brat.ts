import { isLocal, MENTION_TYPES } from '../../domain/concept.ts';
import type { Assertion, Span } from '../../domain/mention.ts';
import { OUTCOMES, type Predicate, PREDICATES, SIGNATURES, SPAN_KINDS } from '../../domain/relation.ts';
import type { ExportDocument } from '../export-document.ts';
import type { Writer } from '../writer.ts';

const [TEXT, ANNOTATIONS, CONFIGURATION] = [0, 1, 2];

// All that Python's `splitlines` breaks at, since that is how brat reads its files.
// eslint-disable-next-line no-control-regex
const ONE_LINE = /[^\n\v\f\r\x1c-\x1e\x85\u2028\u2029]+/g;

/** brat shows no attribute of a relation, so the type itself says how it is stated, as in NEGATED_CAUSES. */
const relationType = (predicate: Predicate, outcome: string | null, stance: string) =>
  [stance, predicate, outcome].filter(Boolean).join('_');

const stanceOf = ({ negated, uncertain }: Assertion) => (negated ? 'NEGATED' : uncertain ? 'UNCERTAIN' : '');

const RELATION_TYPES = PREDICATES.flatMap((predicate) => {
  const { subjects, objects } = SIGNATURES[predicate];
  const outcomes = predicate === 'TREATS' ? [null, ...OUTCOMES] : [null];
  const types = ['', 'NEGATED', 'UNCERTAIN'].flatMap((it) => outcomes.map((end) => relationType(predicate, end, it)));
  return types.map((type) => `${type}\tArg1:${subjects.join('|')}, Arg2:${objects.join('|')}`);
});

const SCHEME = [
  ...['[entities]', ...MENTION_TYPES, ...SPAN_KINDS],
  ...['[relations]', ...RELATION_TYPES, `QUALIFIES\tArg1:${SPAN_KINDS.join('|')}, Arg2:${MENTION_TYPES.join('|')}`],
  '<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>',
  '[events]',
  ...['[attributes]', ...['Negated', 'Uncertain', 'Other'].map((name) => `${name}\tArg:<ENTITY>`)],
];

function standoff({ text, mentions, relations, inCodePoints }: ExportDocument): string[] {
  const lines: string[] = [];
  const ids = new Map<string, string>();
  const counts = { T: 0, R: 0, A: 0, N: 0 };

  /** Adds a line unless it is there already, and gives its id. */
  function add(letter: keyof typeof counts, line: string): string {
    if (!ids.has(line)) {
      ids.set(line, letter + ++counts[letter]);
      lines.push(`${ids.get(line)}\t${line}`);
    }
    return ids.get(line)!;
  }

  /** A span over a line break is written as its fragments. */
  function textBound(type: string, span: Span): string {
    const fragments = [...text.slice(span.start, span.end).matchAll(ONE_LINE)];
    const offsets = fragments.map(({ 0: words, index }) => {
      const { start, end } = inCodePoints({ start: span.start + index, end: span.start + index + words.length });
      return `${start} ${end}`;
    });
    return add('T', `${type} ${offsets.join(';')}\t${fragments.join(' ')}`);
  }

  for (const mention of mentions) {
    const { type, concept, negated, uncertain, experiencer } = mention;
    const id = textBound(type, mention);
    for (const [name, isSet] of Object.entries({
      Negated: negated,
      Uncertain: uncertain,
      Other: experiencer !== 'SELF',
    }))
      if (isSet) add('A', `${name} ${id}`);
    if (!isLocal(concept.id))
      add('N', `Reference ${id} ${concept.id.replace(/\s/g, '_')}\t${concept.name.match(ONE_LINE)?.join(' ')}`);
  }
  for (const relation of relations) {
    const { subjectMention, predicate, objectMention, outcome, context } = relation;
    const ends = {
      SUBJECT: textBound(subjectMention.type, subjectMention),
      OBJECT: textBound(objectMention.type, objectMention),
    };
    add('R', `${relationType(predicate, outcome, stanceOf(relation))} Arg1:${ends.SUBJECT} Arg2:${ends.OBJECT}`);
    for (const qualifier of context.filter(({ concept }) => !concept))
      add('R', `QUALIFIES Arg1:${textBound(qualifier.kind, qualifier)} Arg2:${ends[qualifier.appliesTo]}`);
  }
  return lines;
}

const asFile = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join('');

export const writeBrat: Writer = async function* (documents) {
  for await (const document of documents) {
    yield [TEXT, document.text];
    yield [ANNOTATIONS, asFile(standoff(document))];
  }
  yield [CONFIGURATION, asFile(SCHEME)];
};

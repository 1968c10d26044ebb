import type { MentionType } from '../domain/concept.ts';
import { AnamnesisError } from '../domain/errors.ts';
import type { LabelledMention, LabelledPost, LabelledQualifier, LabelledRelation } from '../domain/labelled-post.ts';
import { canRelate, type Outcome, PREDICATES, type SpanKind } from '../domain/relation.ts';

const lookUp = <Value>(table: Record<string, Value>) => new Map<string | undefined, Value>(Object.entries(table));
const TYPES = lookUp<MentionType>({ D: 'DISEASE', S: 'SYMPTOM', T: 'TREATMENT', F: 'FACTOR', E: 'TEST' });
const KINDS = lookUp<SpanKind>({ dose: 'DOSE', freq: 'FREQUENCY', dur: 'DURATION', time: 'TIME', sev: 'SEVERITY' });
const OUTCOMES = lookUp<Outcome>({
  helped: 'HELPED',
  partly: 'HELPED_PARTLY',
  temporarily: 'HELPED_TEMPORARILY',
  failed: 'FAILED',
});
const FLAGS = lookUp({ neg: 'negated', maybe: 'uncertain', other: 'other' });

type Fail = (problem: string) => never;

function readBody(body: string, fail: Fail) {
  const mentions: LabelledMention[] = [];
  const qualifiers: LabelledQualifier[] = [];
  let removed = 0;
  const text = body.replace(/\[([^[\]|]+)\|([^[\]|]+)\]/g, (whole, words: string, label: string, at: number) => {
    const span = { start: at - removed, end: at - removed + words.length };
    removed += whole.length - words.length;
    const [head = '', owners] = label.trim().split('>');
    if (owners === undefined) {
      const [entity = '', ...flags] = head.split(/ +/);
      const type =
        TYPES.get(/^(\w)\d+$/.exec(entity)?.[1]) ?? fail('a mention needs an id such as D1, S1, T1, F1 or E1');
      const marks = flags.map((flag) => [FLAGS.get(flag) ?? fail("a mention's flag is neg, maybe or other"), true]);
      mentions.push({ ...span, type, entity, ...Object.fromEntries(marks) });
    } else {
      const kind = KINDS.get(head.trim()) ?? fail('a qualifier is dose, freq, dur, time or sev');
      for (const entity of owners.split(',')) qualifiers.push({ ...span, kind, entity: entity.trim() });
    }
    return words;
  });
  if (/[[\]|]/.test(text)) fail('it has a stray bracket or bar');
  return { text, mentions, qualifiers };
}

function readRelation(line: string, typeOf: (entity: string) => MentionType, fail: Fail): LabelledRelation {
  const [subject = '', name = '', object = '', ...flags] = line.split(/\s+/);
  const predicate =
    PREDICATES.find((known) => known === name.toUpperCase()) ?? fail('a relation has an unknown predicate');
  if (subject === object || !canRelate(typeOf(subject), predicate, typeOf(object)))
    fail(`${predicate} cannot hold between ${subject} and ${object}`);
  const marks = flags.map((flag) => {
    if (flag === 'neg' || flag === 'maybe') return [FLAGS.get(flag), true];
    return [
      'outcome',
      (predicate === 'TREATS' && OUTCOMES.get(flag)) || fail(`${predicate} has a flag that it cannot take`),
    ];
  });
  return { subject, predicate, object, ...Object.fromEntries(marks) };
}

function readPost([heading = '', ...lines]: readonly string[], fail: Fail): LabelledPost {
  const cut = lines.findLastIndex((line) => line.trim() === '--');
  if (cut < 0) fail('it has no "--" line after its text');
  const body = readBody(lines.slice(0, cut).join('\n'), fail);
  const types = new Map(body.mentions.map(({ entity, type }) => [entity, type]));
  const typeOf = (entity: string) => types.get(entity) ?? fail('it refers to an id that no mention has');
  const relations: LabelledRelation[] = [];
  const names: Record<string, string> = {};
  for (const line of lines.slice(cut + 1).map((text) => text.trim())) {
    const [, entity, name] = /^(\w+)\s*=\s*(.+)$/.exec(line) ?? [];
    if (entity && name) names[entity] = name;
    else if (line) relations.push(readRelation(line, typeOf, fail));
  }
  [...body.qualifiers.map(({ entity }) => entity), ...Object.keys(names)].forEach(typeOf);
  return { id: heading.slice(1).trim(), ...body, relations, names };
}

/** Reads posts in the markup of docs/labels.md. A fault names its post by line, never by its words. */
export function parseMarkup(markup: string): LabelledPost[] {
  const lines = markup.split(/\r\n|\r|\n/);
  const starts = lines.flatMap((line, index) => (line.startsWith('# ') ? [index] : []));
  return starts.map((start, index) =>
    readPost(lines.slice(start, starts[index + 1]), (problem) => {
      throw new AnamnesisError('BAD_USER_INPUT', `The post at line ${start + 1} cannot be read: ${problem}.`);
    }),
  );
}

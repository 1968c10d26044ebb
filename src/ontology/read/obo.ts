import { allOf, type Expression, some } from '../axioms.ts';
import { toId } from '../ids.ts';
import { type Draft, malformed, oneLine, type ReadSettings } from './draft.ts';
import { eachLine, type SourceFile } from './source-file.ts';

interface Clause {
  readonly tag: string;
  readonly value: string;
  readonly place: string;
}

const ESCAPES: Readonly<Record<string, string>> = { n: ' ', t: ' ', W: ' ' };
const unescape = (text: string) => text.replace(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? letter);

/** A value without its comment and its trailing {modifiers}. */
function plain({ value }: Clause): string {
  const uncommented = value.split(/(?<=^|\s)!/, 1)[0]!.trimEnd();
  const modifiers = uncommented.endsWith('}') ? uncommented.lastIndexOf(' {') : -1;
  return unescape(
    modifiers >= 0 && uncommented.includes('=', modifiers) ? uncommented.slice(0, modifiers) : uncommented,
  );
}

function quoted({ tag, value, place }: Clause): [text: string, rest: string] {
  for (let at = 1; value.startsWith('"') && at < value.length; at += value[at] === '\\' ? 2 : 1)
    if (value[at] === '"') return [unescape(value.slice(1, at)), value.slice(at + 1).trim()];
  throw malformed(place, `The text of a ${tag} must be between double quotes.`);
}

/** The OBO flat file format, 1.2 and 1.4. */
export async function readObo(file: SourceFile, draft: Draft, { name, encoding }: ReadSettings): Promise<void> {
  const idSpaces = new Map<string, string>();
  const shorthands = new Map<string, string>();
  // A relation's id is declared at the end of the file, after the terms that use its short name.
  const afterwards: (() => void)[] = [];

  function idOf(written: string): string {
    const [prefix = '', ...code] = written.split(':');
    if (code.length === 0) return shorthands.get(written) ?? `${name.toUpperCase()}:${written}`;
    if (!idSpaces.has(prefix)) draft.oboPrefixes.add(prefix);
    return toId(idSpaces.has(prefix) ? idSpaces.get(prefix) + code.join(':') : written);
  }

  function words(clause: Clause, least: number): string[] {
    const found = plain(clause).split(/\s+/).filter(Boolean);
    if (found.length >= least) return found;
    throw malformed(clause.place, `Expected ${least === 1 ? 'an id' : 'a relation and an id'} after "${clause.tag}:".`);
  }

  const expressionOf = ([first, second]: string[]): Expression =>
    second ? some(idOf(first!), idOf(second)) : idOf(first!);

  function readTerm(id: Clause, clauses: readonly Clause[]): void {
    const concept = draft.concept(idOf(plain(id).trim()), id.place);
    const conjuncts: string[][] = [];
    for (const clause of clauses) {
      const { tag, value } = clause;
      if (tag === 'name') draft.addName(concept, plain(clause));
      else if (tag === 'def') draft.describe(concept, quoted(clause)[0]);
      else if (tag === 'is_a') draft.define(concept, 'SubClassOf', idOf(words(clause, 1)[0]!));
      else if (tag === 'equivalent_to') draft.define(concept, 'EquivalentClasses', idOf(words(clause, 1)[0]!));
      else if (tag === 'xref') draft.add(concept, 'references', toId(words(clause, 1)[0]!));
      else if (tag === 'intersection_of') conjuncts.push(words(clause, 1));
      else if (tag === 'union_of' || tag === 'disjoint_from') draft.skippedAxioms++;
      else if (/^(\w+_)?synonym$/.test(tag)) {
        const [text, rest] = quoted(clause);
        draft.add(concept, tag === 'exact_synonym' || rest.startsWith('EXACT') ? 'synonyms' : 'looseSynonyms', text);
      } else if (tag === 'relationship' && !value.includes('gci_relation=')) {
        const link = words(clause, 2);
        afterwards.push(() => draft.define(concept, 'SubClassOf', expressionOf(link)));
      }
    }
    if (conjuncts.length > 0)
      afterwards.push(() => draft.define(concept, 'EquivalentClasses', allOf(conjuncts.map(expressionOf))));
  }

  function readTypedef(id: Clause, clauses: readonly Clause[]): void {
    const written = words(id, 1)[0]!;
    const reference = clauses.find(({ tag }) => tag === 'xref');
    if (reference && !written.includes(':')) shorthands.set(written, idOf(words(reference, 1)[0]!));
    const property = idOf(written);
    for (const clause of clauses)
      if (clause.tag === 'name') draft.propertyNames.set(property, oneLine(plain(clause)));
      else if (clause.tag === 'is_transitive' && plain(clause) === 'true')
        draft.addAxiom(['TransitiveObjectProperty', property]);
      else if (clause.tag === 'is_a') {
        const [parent] = words(clause, 1);
        afterwards.push(() => draft.addAxiom(['SubObjectPropertyOf', property, idOf(parent!)]));
      }
  }

  let stanza = { kind: 'header', place: 'line 1', clauses: [] as Clause[] };
  function endStanza(): void {
    const { kind, place, clauses } = stanza;
    if (kind === 'header')
      for (const clause of clauses.filter(({ tag }) => tag === 'idspace'))
        idSpaces.set(...(words(clause, 2).slice(0, 2) as [string, string]));
    if (kind !== 'Term' && kind !== 'Typedef') return;
    const [id, second] = clauses.filter(({ tag }) => tag === 'id');
    if (!id || second) throw malformed(second?.place ?? place, `A [${kind}] must have exactly one id.`);
    if (clauses.some((clause) => clause.tag === 'is_obsolete' && plain(clause) === 'true')) return;
    (kind === 'Term' ? readTerm : readTypedef)(id, clauses);
  }

  await eachLine(file, encoding, (untrimmed, place) => {
    const line = untrimmed.trim();
    const kind = /^\[(\w+)\]\s*(!.*)?$/.exec(line)?.[1];
    const tag = /^([\w-]+):/.exec(line)?.[1];
    if (kind) {
      endStanza();
      stanza = { kind, place, clauses: [] };
    } else if (tag) stanza.clauses.push({ tag, value: line.slice(tag.length + 1).trim(), place });
    else if (!line.startsWith('!')) throw malformed(place, 'Expected "tag: value", or a heading such as [Term].');
  });
  endStanza();
  for (const finish of afterwards) finish();
}

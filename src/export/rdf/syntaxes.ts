import { expand, type Literal, PREFIXES, propertiesOf, type RdfNode, type Term } from './terms.ts';

/** A file is the head, the nodes with the separator between them, and the tail. */
export interface Syntax {
  readonly head: string;
  node(node: RdfNode): string;
  readonly separator: string;
  readonly tail: string;
}

// Each of JSON's escapes is also one of Turtle's and N-Triples'.
function termWriter(reference: (id: string) => string): (term: Term) => string {
  const suffix = ({ language, datatype }: Literal) =>
    language ? `@${language}` : datatype ? `^^${reference(datatype)}` : '';
  return (term) => (typeof term === 'string' ? reference(term) : JSON.stringify(term.value) + suffix(term));
}

const longTerm = termWriter((id) => `<${expand(id)}>`);
const shortTerm = termWriter((id) => (expand(id) === id ? `<${id}>` : id));

export const NTRIPLES: Syntax = {
  head: '',
  node(node) {
    const subject = longTerm(node.id);
    let lines = '';
    for (const [name, terms] of propertiesOf(node))
      for (const term of terms) lines += `${subject} ${longTerm(name)} ${longTerm(term)} .\n`;
    return lines;
  },
  separator: '',
  tail: '',
};

export const TURTLE: Syntax = {
  head: Object.entries(PREFIXES)
    .map(([prefix, namespace]) => `@prefix ${prefix}: <${namespace}> .\n`)
    .join(''),
  node(node) {
    const lines = propertiesOf(node).map(
      ([name, terms]) => `${name === 'rdf:type' ? 'a' : name} ${terms.map(shortTerm).join(', ')}`,
    );
    return `\n${shortTerm(node.id)} ${lines.join(' ;\n  ')} .\n`;
  },
  separator: '',
  tail: '',
};

/** Inline, so that a reader fetches nothing. */
export const JSONLD_CONTEXT = PREFIXES;

/** A node object. `embed` may give the whole of a node that this one refers to. */
export function toJsonLd(node: RdfNode, embed?: (id: string) => object | undefined): object {
  function valueOf(term: Term) {
    if (typeof term === 'string') return embed?.(term) ?? { '@id': term };
    const { value, datatype, language } = term;
    return datatype || language ? { '@value': value, '@type': datatype, '@language': language } : value;
  }
  const object: Record<string, unknown> = { '@id': node.id };
  for (const [name, terms] of propertiesOf(node)) {
    const values = name === 'rdf:type' ? terms : terms.map(valueOf);
    object[name === 'rdf:type' ? '@type' : name] = values.length === 1 ? values[0] : values;
  }
  return object;
}

export const JSONLD: Syntax = {
  head: `{"@context":${JSON.stringify(JSONLD_CONTEXT)},"@graph":[\n`,
  node: (node) => JSON.stringify(toJsonLd(node)),
  separator: ',\n',
  tail: '\n]}\n',
};

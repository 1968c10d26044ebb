import { createHash } from 'node:crypto';
import type { Mention } from '../../domain/mention.ts';
import type { Relation } from '../../domain/relation.ts';
import { conceptCollector } from '../concepts.ts';
import { type ExportDocument, ownerOf } from '../export-document.ts';
import { documentIri } from '../iris.ts';
import { conceptNode, conceptTerm } from '../rdf/concept-nodes.ts';
import { documentNodes } from '../rdf/statements.ts';
import { nameOf, PREFIXES, propertiesOf, type RdfNode } from '../rdf/terms.ts';
import { describeQualifier } from '../tables/context-columns.ts';
import { type ExportSettings, legible, type Writer } from '../writer.ts';

const STYLE = `
body { font: 1rem/1.6 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
h1, article, td { overflow-wrap: break-word; }
article { white-space: pre-wrap; }
mark { background: #e5e7eb; border-radius: 0.2em; }
.disease { background: #fecaca; } .symptom { background: #fde68a; } .treatment { background: #bfdbfe; }
.negated { text-decoration: line-through; } .uncertain { font-style: italic; }
table { border-collapse: collapse; } th, td { border-top: 1px solid #ccc; padding: 0.3rem 0.6rem; text-align: left; }
`;
const POLICY = `default-src 'none'; style-src 'sha256-${createHash('sha256').update(STYLE).digest('base64')}'`;

// A parser would turn a bare carriage return into a line feed.
const escaped = (text: string) => legible(text).replace(/[&<>"'\r]/g, (it) => `&#${it.charCodeAt(0)};`);

const attributes = (values: Readonly<Record<string, string | undefined>>) =>
  Object.entries(values)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${escaped(value)}"`))
    .join('');

const flagsOf = ({ negated, uncertain, experiencer }: Mention | Relation) =>
  [negated && 'negated', uncertain && 'uncertain', experiencer === 'OTHER' && 'other'].filter(Boolean);

function markedText({ id, text, mentions }: ExportDocument, { baseIri, iris }: ExportSettings): string {
  let [html, done] = ['', 0];
  for (const [place, mention] of mentions.entries()) {
    if (mention.start < done) continue;
    const notes = [mention.type.toLowerCase(), ...flagsOf(mention)];
    const mark = attributes({
      about: `${documentIri(baseIri, id)}:mention:${place + 1}`,
      typeof: [nameOf('MENTION'), ...flagsOf(mention).map((flag) => nameOf(`${flag}_MENTION`))].join(' '),
      rel: 'an:concept',
      resource: conceptTerm(mention.concept.id, iris),
      property: 'an:text',
      class: notes.join(' '),
      title: `${mention.concept.name} (${notes.join(', ')})`,
    });
    html += `${escaped(text.slice(done, mention.start))}<mark${mark}>${escaped(mention.text)}</mark>`;
    done = mention.end;
  }
  return html + escaped(text.slice(done));
}

const row = (tag: string, cells: readonly string[]) =>
  `<tr>${cells.map((cell) => `<${tag}>${escaped(cell)}</${tag}>`).join('')}</tr>`;

function relationRow(relation: Relation): string {
  const { subject, predicate, object, outcome, context } = relation;
  const qualifiers = context.map((it) => {
    const owner = it.concept ? '' : ` of ${ownerOf(relation, it).name}`;
    return `${it.kind.toLowerCase().replace('_', ' ')}${owner}: ${describeQualifier(it)}`;
  });
  const stated = flagsOf(relation).join(', ');
  return row('td', [subject.name, predicate, object.name, stated, outcome ?? '', qualifiers.join('; ')]);
}

function rdfa(node: RdfNode): string {
  const values = propertiesOf(node).flatMap(([property, terms]) =>
    terms.map((term) => {
      const value = typeof term === 'string' ? { resource: term } : { content: term.value, datatype: term.datatype };
      return `<span${attributes({ property, ...value })}></span>`;
    }),
  );
  return `<div${attributes({ about: node.id })}>${values.join('')}</div>`;
}

/** A page that needs nothing else and runs nothing. Its RDFa holds the same statements as the RDF formats. */
export const writeHtml: Writer = async function* (documents, settings) {
  const prefix = Object.entries(PREFIXES).map(([name, namespace]) => `${name}: ${namespace}`);
  for await (const document of documents) {
    const concepts = conceptCollector(settings.terminology);
    concepts.add(document.mentions);
    const described = Array.from(concepts.withAncestors(), (concept) => conceptNode(concept, settings.iris));
    const lines = [
      '<!DOCTYPE html>',
      '<html lang="en">',
      `<head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
      '<meta name="viewport" content="width=device-width">',
      `<title>${escaped(document.id)}</title><style>${STYLE}</style></head>`,
      `<body prefix="${prefix.join(' ')}">`,
      `<h1>${escaped(document.id)}</h1>`,
      `<article>${markedText(document, settings)}</article>`,
      '<h2>Relations, as a model read them</h2>',
      `<table>${row('th', ['Subject', 'Predicate', 'Object', 'Stated as', 'Outcome', 'Context'])}`,
      ...document.relations.map(relationRow),
      '</table>',
      // With no language, so that these literals are the very ones of the other formats.
      '<div hidden lang="">',
      ...[...documentNodes(document, settings), ...described].map(rdfa),
      '</div></body></html>\n',
    ];
    yield [0, lines.join('\n')];
  }
};

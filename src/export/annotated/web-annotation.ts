import type { Mention } from '../../domain/mention.ts';
import type { ExportDocument } from '../export-document.ts';
import { conceptIri, documentIri } from '../iris.ts';
import { documentNodes, statementIri } from '../rdf/statements.ts';
import { JSONLD_CONTEXT, toJsonLd } from '../rdf/syntaxes.ts';
import type { ExportSettings, Writer } from '../writer.ts';

/** How many code points on each side tell a quote from its repeats. */
const QUOTE_REACH = 32;

const tag = (value: string) => ({ type: 'TextualBody', purpose: 'tagging', value });

function annotationsOf(document: ExportDocument, settings: ExportSettings) {
  const { baseIri, iris } = settings;
  const source = documentIri(baseIri, document.id);
  const characters = [...document.text];
  const [, ...nodes] = documentNodes(document, settings);
  const nodesById = new Map(nodes.map((node) => [node.id, node]));
  const embed = (id: string): object | undefined =>
    nodesById.has(id) ? toJsonLd(nodesById.get(id)!, embed) : undefined;

  function targetOf(mention: Mention) {
    const { start, end } = document.inCodePoints(mention);
    const position = { type: 'TextPositionSelector', start, end };
    const quote = {
      type: 'TextQuoteSelector',
      exact: mention.text,
      prefix: characters.slice(Math.max(0, start - QUOTE_REACH), start).join(''),
      suffix: characters.slice(end, end + QUOTE_REACH).join(''),
    };
    return { type: 'SpecificResource', source, selector: mention.text ? [position, quote] : [position] };
  }

  const mentions = document.mentions.map((mention, place) => {
    const { concept, type, negated, uncertain, experiencer } = mention;
    const tags = [type, negated && 'NEGATED', uncertain && 'UNCERTAIN', experiencer === 'OTHER' && 'OTHER'];
    const meaning = { id: conceptIri(concept.id, iris), label: concept.name };
    return {
      id: `${source}:mention:${place + 1}`,
      type: 'Annotation',
      motivation: 'identifying',
      body: [
        { type: 'SpecificResource', purpose: 'identifying', source: meaning },
        ...tags.flatMap((value) => (value ? [tag(value)] : [])),
      ],
      target: targetOf(mention),
    };
  });
  const relations = document.relations.map(({ subjectMention, objectMention }, place) => {
    const statement = statementIri(baseIri, document.id, place);
    return {
      id: `${statement}:annotation`,
      type: 'Annotation',
      motivation: 'linking',
      body: embed(statement),
      target: [targetOf(subjectMention), targetOf(objectMention)],
    };
  });
  return [...mentions, ...relations];
}

/** An annotation for each mention, and one for each relation, whose body is its statement as in the RDF formats. */
export const writeWebAnnotations: Writer = async function* (documents, settings) {
  for await (const document of documents) {
    const items = annotationsOf(document, settings);
    const id = `${documentIri(settings.baseIri, document.id)}:annotations`;
    const collection = {
      '@context': ['http://www.w3.org/ns/anno.jsonld', JSONLD_CONTEXT],
      id,
      type: 'AnnotationCollection',
      total: items.length,
      first: items.length > 0 ? { id: `${id}:page`, type: 'AnnotationPage', startIndex: 0, items } : undefined,
    };
    yield [0, `${JSON.stringify(collection)}\n`];
  }
};

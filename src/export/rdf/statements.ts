import type { ContextQualifier, Relation } from '../../domain/relation.ts';
import { excerptOf, type ExportDocument, isAsserted, ownerOf } from '../export-document.ts';
import { documentIri } from '../iris.ts';
import { propertyOf } from '../predicates.ts';
import type { ExportSettings } from '../writer.ts';
import { conceptTerm } from './concept-nodes.ts';
import { dateTime, decimal, nameOf, node, type RdfNode, text } from './terms.ts';
import { EVIDENCE, HAS_EVIDENCE, propertyName, qualifierClass } from './vocabulary.ts';

export const statementIri = (baseIri: string, documentId: string, place: number): string =>
  `${documentIri(baseIri, documentId)}:statement:${place + 1}`;

/** What is denied or doubted shares no class or property with an association, so no query meets it by accident. */
function claim(relation: Relation, subject: string, object: string): RdfNode['properties'] {
  const predicate = propertyName(propertyOf(relation));
  if (isAsserted(relation))
    return {
      'rdf:type': 'oban:association',
      'oban:association_has_subject': subject,
      'oban:association_has_predicate': predicate,
      'oban:association_has_object': object,
    };
  return {
    'rdf:type': relation.negated ? 'an:NegatedStatement' : 'an:UncertainStatement',
    'an:subject': subject,
    'an:predicate': predicate,
    'an:object': object,
  };
}

/** A document, its statements, their provenance, and the qualifiers that they share. */
export function documentNodes(document: ExportDocument, { baseIri, iris }: ExportSettings): RdfNode[] {
  const iri = documentIri(baseIri, document.id);
  const concept = ({ id }: { id: string }) => conceptTerm(id, iris);
  const origin = { 'dcterms:source': text(document.source), 'dcterms:date': dateTime(document.date) };
  const qualifiers = new Map<string, RdfNode>();

  function qualifierIri(relation: Relation, qualifier: ContextQualifier): string {
    const { kind, start, end, outcome, quantity } = qualifier;
    const owner = ownerOf(relation, qualifier);
    const key = `${kind} ${start} ${end} ${outcome} ${owner.id}`;
    if (!qualifiers.has(key))
      qualifiers.set(
        key,
        node(`${iri}:qualifier:${qualifiers.size + 1}`, {
          'rdf:type': qualifierClass(kind),
          'an:appliesTo': concept(owner),
          'an:text': text(qualifier.text),
          'an:concept': qualifier.concept ? concept(qualifier.concept) : undefined,
          'an:outcome': outcome ? nameOf(outcome) : undefined,
          'an:value': decimal(quantity?.value),
          'an:maxValue': decimal(quantity?.maxValue),
          'an:unit': text(quantity?.unit),
        }),
      );
    return qualifiers.get(key)!.id;
  }

  const statements = document.relations.flatMap((relation, place) => {
    const id = statementIri(baseIri, document.id, place);
    return [
      node(id, {
        ...claim(relation, concept(relation.subject), concept(relation.object)),
        'an:outcome': relation.outcome ? nameOf(relation.outcome) : undefined,
        'an:experiencer': nameOf(relation.experiencer),
        'an:qualifier': relation.context.map((qualifier) => qualifierIri(relation, qualifier)),
        'oban:has_provenance': `${id}:provenance`,
      }),
      node(`${id}:provenance`, {
        'rdf:type': 'oban:provenance',
        'an:document': iri,
        ...origin,
        'an:excerpt': text(excerptOf(document, relation)),
        'an:confidence': decimal(relation.confidence),
        [HAS_EVIDENCE]: EVIDENCE,
      }),
    ];
  });

  const described = node(iri, {
    'rdf:type': 'an:Document',
    'dcterms:identifier': text(document.id),
    ...origin,
    'dcterms:creator': text(document.author),
    'an:modelVersion': text(document.modelVersion),
    'an:mentions': [...new Set(document.mentions.map((mention) => concept(mention.concept)))],
  });
  return [described, ...statements, ...qualifiers.values()];
}

import fc from 'fast-check';
import { Store } from 'oxigraph';
import { describe, expect, it } from 'vitest';
import { conceptIri } from '../../src/export/iris.ts';
import { PREFIXES } from '../../src/export/rdf/terms.ts';
import { checkExportRequest } from '../../src/export/request.ts';
import { conceptNamed } from './labelled.ts';
import { AWKWARD, exported, post, STORY } from './samples.ts';

const MEDIA_TYPES = { TURTLE: 'text/turtle', NTRIPLES: 'application/n-triples', JSONLD: 'application/ld+json' };
const PROLOGUE = Object.entries(PREFIXES)
  .map(([prefix, iri]) => `PREFIX ${prefix}: <${iri}>`)
  .join(' ');

async function graphOf(...[format, documents, options]: Parameters<typeof exported>) {
  const store = new Store();
  const [content] = await exported(format, documents, options);
  store.load(content, { format: MEDIA_TYPES[format as keyof typeof MEDIA_TYPES] });
  const select = (query: string) =>
    (store.query(`${PROLOGUE} ${query}`) as Map<string, { value: string }>[])
      .map((row) =>
        query
          .split('{')[0]!
          .match(/\?\w+/g)!
          .map((name) => row.get(name.slice(1))?.value ?? '-')
          .join(' | '),
      )
      .sort();
  const triples = store
    .match()
    .filter(({ predicate }) => !predicate.value.endsWith('/created'))
    .map(String)
    .sort();
  return { select, triples };
}

const FACTS = `SELECT ?s ?p ?o { [] a oban:association ; oban:association_has_subject/rdfs:label ?s ;
  oban:association_has_predicate/rdfs:label ?p ; oban:association_has_object/rdfs:label ?o }`;

describe('the RDF formats', () => {
  it('make associations of what is asserted, and of nothing else', async () => {
    const { select } = await graphOf('TURTLE', [STORY]);
    expect(select(FACTS)).toEqual([
      'mirtazapine | causes | zzwobbles',
      'mirtazapine | treats | generalized anxiety disorder',
      'psychotherapy | applied to treat | generalized anxiety disorder',
      'psychotherapy | precedes | mirtazapine',
    ]);
    expect(select('SELECT ?class ?o { [] a ?class ; an:object/rdfs:label ?o }')).toEqual([
      `${PREFIXES.an}NegatedStatement | weight gain`,
      `${PREFIXES.an}UncertainStatement | nausea`,
    ]);
  });

  it.each([
    ['helped', 'treats'],
    ['partly', 'treats'],
    ['temporarily', 'applied to treat'],
    ['failed', 'applied to treat'],
    ['', 'applied to treat'],
  ])('write the outcome "%s" as "%s"', async (outcome, predicate) => {
    const { select } = await graphOf('TURTLE', [post(`[Sertraline|T1] for [nausea|S1].\n--\nT1 treats S1 ${outcome}`)]);
    expect(select(FACTS)).toEqual([`sertraline | ${predicate} | nausea`]);
  });

  it('give an association its provenance and its context', async () => {
    const { select } = await graphOf('NTRIPLES', [STORY]);
    const causes = '?a oban:association_has_predicate biolink:causes .';
    const [provenance] =
      select(`SELECT ?source ?date ?confidence ?evidence ?excerpt { ${causes} ?a oban:has_provenance [
      a oban:provenance ; dcterms:source ?source ; dcterms:date ?date ; an:confidence ?confidence ;
      obo:RO_0002558 ?evidence ; an:excerpt ?excerpt ] }`);
    expect(provenance).toBe(
      `forum | 2024-03-01T00:00:00Z | 0.9 | ${PREFIXES.obo}ECO_0008004 | Remeron 15mg twice a day. It worked, but gave me zzdreadful zzwobbles.`,
    );
    const qualifiers = select(`SELECT ?kind ?text ?value ?unit ?outcome { ${causes} ?a an:qualifier ?q .
      ?q a ?kind ; an:text ?text OPTIONAL { ?q an:value ?value ; an:unit ?unit } OPTIONAL { ?q an:outcome ?outcome } }`);
    expect(qualifiers.map((row) => row.replaceAll(PREFIXES.an, ''))).toEqual([
      'ConditionQualifier | generalized anxiety disorder | - | - | Helped',
      'DoseQualifier | 15mg | 15 | mg | -',
      'FrequencyQualifier | twice a day | 2 | /d | -',
      'PriorTreatmentQualifier | Psychotherapy | - | - | Failed',
      'SeverityQualifier | zzdreadful | - | - | -',
    ]);
  });

  it("tie the writer's word to a concept with its type and ancestors", async () => {
    const { select } = await graphOf('JSONLD', [STORY]);
    const remeron = '[] ontolex:canonicalForm/ontolex:writtenRep "remeron"@en ; ontolex:denotes ?concept .';
    expect(select(`SELECT ?concept { ${remeron} ?concept a an:Drug, an:Treatment, owl:Class }`)).toEqual([
      'http://identifiers.org/mesh/D000078785',
    ]);
    expect(select(`SELECT ?above { ${remeron} ?concept rdfs:subClassOf+/oio:id ?above }`)).toContain(
      conceptNamed('antidepressants').id,
    );
  });

  it('are one graph in three syntaxes, whatever the text', async () => {
    const anyText = fc.string({
      unit: fc.oneof(fc.constantFrom(...'"\\<>\n\r\u0000\ud800 .'), fc.string({ unit: 'binary', maxLength: 1 })),
    });
    await fc.assert(
      fc.asyncProperty(anyText, anyText, async (id, source) => {
        const documents = [AWKWARD, { ...AWKWARD, id: `x${id}`, source }];
        const [turtle, ...others] = await Promise.all(
          (['TURTLE', 'NTRIPLES', 'JSONLD'] as const).map((format) => graphOf(format, documents)),
        );
        for (const { triples } of others) expect(triples).toEqual(turtle!.triples);
        expect(turtle!.select(FACTS)).toHaveLength(2);
      }),
      { seed: 6, numRuns: 12 },
    );
  });

  it('are valid for no documents', async () => {
    expect((await graphOf('JSONLD', [])).triples).toEqual((await graphOf('TURTLE', [])).triples);
  });
});

it.each([
  ['HP:0000739', 'OBO', 'http://purl.obolibrary.org/obo/HP_0000739'],
  ['SNOMEDCT:48694002', 'OBO', 'http://identifiers.org/snomedct/48694002'],
  ['MESH:D001007', 'BIO2RDF', 'http://bio2rdf.org/mesh:D001007'],
  ['LOCAL:0a1b', 'BIO2RDF', 'urn:anamnesis:concept:LOCAL:0a1b'],
  ['my terms:a>b', 'OBO', 'urn:anamnesis:concept:my%20terms:a%3Eb'],
  ['https://example.org/terms#a b', 'OBO', 'https://example.org/terms#a%20b'],
] as const)('the IRI of %s in the style %s is %s', (id, style, iri) => {
  expect(conceptIri(id, style)).toBe(iri);
});

it.each(['example.org/', 'an:x/', 'https://example.org/a', 'https://example.org/a> <b/', 'https://example.org/../'])(
  'the base IRI %s is refused',
  (baseIri) => expect(() => checkExportRequest('posts', 'TURTLE', { baseIri })).toThrow('A base IRI starts with'),
);

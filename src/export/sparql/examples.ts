import { conceptIri } from '../iris.ts';
import { PREFIXES } from '../rdf/terms.ts';

export interface SparqlExample {
  readonly name: string;
  readonly description: string;
  readonly query: string;
}

/** Anxiety disorders. */
export const EXAMPLE_CONDITION = 'MESH:D001008';

const PROLOGUE = (['an', 'biolink', 'oban', 'oio', 'rdfs'] as const)
  .map((prefix) => `PREFIX ${prefix}: <${PREFIXES[prefix]}>`)
  .join('\n');

const statement = (subject: string, predicate: string, object: string, indent = '  ') =>
  [
    `?statement oban:association_has_${subject === '?condition' ? 'subject' : 'object'} ?condition ;`,
    `  oban:association_has_predicate ${predicate} ;`,
    `  oban:association_has_${subject === '?condition' ? `object ${object}` : `subject ${subject}`} ;`,
    '  oban:has_provenance/an:document ?document .',
  ].join(`\n${indent}`);

const either = (...patterns: readonly string[]) => patterns.map((it) => `{\n    ${it}\n  }`).join(' UNION ');

const TREATING = 'biolink:treats, biolink:applied_to_treat, biolink:preventative_for_condition';
const BENEFIT = `(COUNT(DISTINCT ?helpedIn) AS ?helped) (COUNT(DISTINCT ?failedIn) AS ?failed)`;
const OUTCOME = `OPTIONAL { ?statement an:outcome ?outcome }
  BIND (IF(?predicate = biolink:treats, ?document, ?none) AS ?helpedIn)
  BIND (IF(?outcome = an:Failed, ?document, ?none) AS ?failedIn)`;

const TOPICS = [
  {
    name: 'tests-and-procedures',
    description: 'The tests that point to a condition, and the procedures and therapies used for it',
    counts: '',
    pattern: `${statement('?concept', '?predicate', '?condition')}
  ?concept a ?class .
  FILTER (?class = an:Test && ?predicate = an:suggests ||
    ?class = an:Procedure && ?predicate IN (${TREATING}))`,
  },
  {
    name: 'findings-and-symptoms',
    description: 'The symptoms of a condition, the functions that it impairs and the signs that point to it',
    counts: '',
    pattern: `${either(
      `${statement('?condition', '?predicate', '?concept', '    ')}
    FILTER (?predicate IN (biolink:has_phenotype, biolink:affects))`,
      statement('?concept', 'an:suggests', '?condition', '    '),
    )}
  FILTER EXISTS { ?concept a an:Symptom }`,
  },
  {
    name: 'drugs',
    description: 'The drugs taken for a condition, with how often they helped and failed',
    counts: `\n  ${BENEFIT}`,
    pattern: `${statement('?concept', '?predicate', '?condition')}
  FILTER (?predicate IN (${TREATING}))
  FILTER EXISTS { ?concept a an:Drug }
  ${OUTCOME}`,
  },
];

const indented = (lines: string) => lines.replaceAll('\n', '\n  ');

// Names are joined after the counting. Beside a UNION, Oxigraph would pair every name with every condition first.
const ranking = (counts: string, conditions: string, pattern: string) => `${PROLOGUE}

SELECT ?id ?name ?documents${counts && ' ?helped ?failed'}
WHERE {
  { SELECT ?concept (COUNT(DISTINCT ?document) AS ?documents)${indented(counts)} WHERE {
    ${conditions}
    ${indented(pattern)}
  } GROUP BY ?concept }
  ?concept oio:id ?id ; rdfs:label ?name .
}
ORDER BY DESC(?documents) ?name
`;

const comparison = (conditions: string) => `${PROLOGUE}

SELECT ?predicate ?id ?name ?documents (IF(?collections = 1, ?first, "several") AS ?addedBy)
WHERE {
  { SELECT ?property ?concept (COUNT(DISTINCT ?document) AS ?documents)
      (COUNT(DISTINCT ?graph) AS ?collections) (MIN(STRAFTER(STR(?graph), "collection:")) AS ?first) WHERE {
    ${['subject', 'object']
      .map(
        (end, place, ends) => `{
      ${conditions}
      GRAPH ?graph {
        ?statement oban:association_has_${end} ?condition ; oban:association_has_${ends[1 - place]} ?concept ;
          oban:association_has_predicate ?property ; oban:has_provenance ?provenance .
        ?provenance an:document ?document .
      }
    }`,
      )
      .join(' UNION ')}
  } GROUP BY ?property ?concept }
  OPTIONAL { ?property rdfs:label ?predicate }
  OPTIONAL { ?concept oio:id ?id ; rdfs:label ?name }
}
ORDER BY ?addedBy DESC(?documents) ?name ?predicate
`;

/** The worked queries, written out for one condition. */
export function sparqlExamples(conditionId: string): SparqlExample[] {
  const condition = `<${conceptIri(conditionId, 'OBO')}>`;
  const alone = `VALUES ?condition { ${condition} }`;
  const withDescendants = `?condition rdfs:subClassOf* ${condition} .`;
  return [
    ...TOPICS.flatMap(({ name, description, counts, pattern }) => [
      { name, description: `${description}.`, query: ranking(counts, alone, pattern) },
      {
        name: `${name}-inferred`,
        description: `${description}, for all that lies below the condition too.`,
        query: ranking(counts, withDescendants, pattern),
      },
    ]),
    {
      name: 'what-each-adds',
      description: 'All that several collections tie to a condition or its descendants, and which one alone says it.',
      query: comparison(withDescendants),
    },
  ];
}

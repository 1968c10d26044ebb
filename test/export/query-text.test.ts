import { expect, it } from 'vitest';
import { MAX_QUERY_CHARACTERS, prepareQuery } from '../../src/export/sparql/query-text.ts';

it.each([
  ['SELECT * { ?s ?p ?o }', 'SELECT * { ?s ?p ?o }\nLIMIT 11'],
  ['SELECT * { ?s ?p ?o } # LIMIT 5', 'SELECT * { ?s ?p ?o } # LIMIT 5\nLIMIT 11'],
  ['select * {} limit 5', 'select * {} limit 5'],
  ['SELECT * {} LIMIT 500 OFFSET 3', 'SELECT * {} LIMIT 11 OFFSET 3'],
  ['SELECT * { { SELECT * {} LIMIT 500 } }', 'SELECT * { { SELECT * {} LIMIT 500 } }\nLIMIT 11'],
  [
    'SELECT ?limit { FILTER (?a < 1) } VALUES ?a { "}" }',
    'SELECT ?limit { FILTER (?a < 1) }  LIMIT 11 VALUES ?a { "}" }',
  ],
  ['\ufeffASK {}', 'ASK {}'],
])('%j is run as %j', (query, text) => {
  expect(prepareQuery(query, 10).text).toBe(text);
});

it.each([
  ['SELECT * { SERVICE <urn:x:y> { ?s ?p ?o } }', 'SERVICE is refused'],
  ['ASK { ?s ?p ?o.service silent?x{} }', 'SERVICE is refused'],
  ['PREFIX a: <urn:a:> load <urn:x:y>', 'LOAD is refused'],
  ['INSERT DATA { <urn:a:b> <urn:a:b> 1 }', 'INSERT is refused'],
  ['DELETE WHERE { ?s ?p ?o }', 'DELETE is refused'],
  ['', 'starts with SELECT'],
  [' '.repeat(MAX_QUERY_CHARACTERS + 1), 'over the limit'],
])('query %# is refused', (query, reason) => {
  expect(() => prepareQuery(query, 10)).toThrow(reason);
});

it('takes no name, string, IRI or comment for a keyword', () => {
  const query = `PREFIX service: <urn:service#load> PREFIX add.on: <urn:a:> # SERVICE
    SELECT ?service ?from { ?service service:service "SERVICE", 'it\\'s service', """a " SERVICE
    """, "x"@service }`;
  expect(prepareQuery(query, 10)).toMatchObject({ form: 'SELECT', hasDataset: false });
});

import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createSparqlEngine } from '../../src/export/sparql/engine.ts';
import { labelledDocuments } from './labelled.ts';
import { serviceWith } from './service.ts';

const COLLECTIONS = {
  posts: labelledDocuments(`# a
For [anxiety disorders|D1], [sertraline|T1] worked and [psychotherapy|T2] did not. It gives me [nausea|S1], not [fatigue|S2 neg].
--
T1 treats D1 helped
T2 treats D1 failed
D1 has_symptom S1
D1 has_symptom S2 neg
# b
An [electrocardiography|E1] pointed to [panic disorder|D1], as did the [tremor|S1]. [Sertraline|T1] failed. [Lithium|T2 maybe]?
--
E1 suggests D1
S1 suggests D1
T1 treats D1 failed
T2 treats D1 maybe`),
  notes: labelledDocuments(`# a
Dog with [panic disorder|D1]: [clomipramine|T1] helped, [sertraline|T2] did not.
--
T1 treats D1 helped
T2 treats D1 failed`),
};

const SPARQL = `query ($collections: [String!]! = ["posts"], $query: String!, $maxRows: Int! = 100, $seconds: Int! = 20) {
  sparql(collections: $collections, query: $query, maxRows: $maxRows, seconds: $seconds) { variables rows boolean truncated }
}`;
const DOCUMENTS = 'SELECT ?id { [] <http://purl.org/dc/terms/identifier> ?id } ORDER BY ?id';
const ENDLESS = 'SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }';

async function start() {
  const service = await serviceWith(COLLECTIONS);
  const sparql = (query: string, variables = {}) => service.ask(SPARQL, { query, ...variables });
  async function select(query: string, variables = {}): Promise<string[]> {
    const { rows, variables: names } = await sparql(query, variables);
    const shown = names.filter((name: string) => name !== 'id' || names.length === 1);
    return rows.map((row: any) => shown.map((name: string) => row[name].value).join(' | '));
  }
  return { ...service, sparql, select };
}

describe('SPARQL', () => {
  it('answers the worked queries', async () => {
    const { ask, select } = await start();
    const answers: Record<string, string[]> = {};
    for (const { name, query } of await ask('{ sparqlExamples { name query } }'))
      answers[name] = await select(query, { collections: ['posts', 'notes'] });
    expect(answers).toEqual({
      'tests-and-procedures': ['psychotherapy | 1'],
      'tests-and-procedures-inferred': [expect.stringMatching(/^electrocardiog\w+ \| 1$/), 'psychotherapy | 1'],
      'findings-and-symptoms': ['nausea | 1'],
      'findings-and-symptoms-inferred': ['nausea | 1', 'tremor | 1'],
      drugs: ['sertraline | 1 | 1 | 0'],
      'drugs-inferred': ['sertraline | 3 | 1 | 2', 'clomipramine | 1 | 1 | 0'],
      'what-each-adds': [
        'treats | clomipramine | 1 | notes',
        expect.stringMatching(/^suggests \| electrocardiog\w+ \| 1 \| posts$/),
        'has phenotype | nausea | 1 | posts',
        'applied to treat | psychotherapy | 1 | posts',
        'treats | sertraline | 1 | posts',
        'suggests | tremor | 1 | posts',
        'applied to treat | sertraline | 2 | several',
      ],
    });
    const [{ condition }] = await ask('{ sparqlExamples(condition: "panic disorder") { condition { name } } }');
    expect(condition.name).toBe('panic disorder');
  });

  it('takes every form of query, and says when it cut rows', async () => {
    const { sparql, select } = await start();
    expect(await sparql(DOCUMENTS, { maxRows: 2 })).toMatchObject({ rows: { length: 2 }, truncated: false });
    expect(await sparql('SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }', { maxRows: 3 })).toMatchObject({
      rows: { length: 3 },
      truncated: true,
    });
    expect(await sparql('ASK { ?s ?p "Nobody wrote this" }')).toMatchObject({ boolean: false, rows: [] });
    expect(await select('CONSTRUCT { <urn:a:b> <urn:a:c> 1 } {}')).toEqual(['urn:a:b | urn:a:c | 1']);
    expect(await sparql('DESCRIBE <http://identifiers.org/mesh/D020280>', { maxRows: 2 })).toMatchObject({
      truncated: true,
    });
    const fromNotes = DOCUMENTS.replace('{', 'FROM <urn:anamnesis:collection:notes> {');
    expect(await select(fromNotes, { collections: ['posts', 'notes'] })).toEqual(['a']);
    expect(await select(fromNotes)).toEqual([]);
  });

  it("follows a collection's changes, and shows it to no other tenant", async () => {
    const service = await start();
    expect(await service.select(DOCUMENTS)).toEqual(['a', 'b']);
    const other = service.as('other');
    expect(await other.codeOf(SPARQL, { query: DOCUMENTS })).toBe('NOT_FOUND');
    await service.finish(other.submit([{ id: 'theirs', text: COLLECTIONS.notes[0]!.text }]));
    expect((await other.ask(SPARQL, { query: DOCUMENTS })).rows).toMatchObject([{ id: { value: 'theirs' } }]);
    expect(await service.select(DOCUMENTS)).toEqual(['a', 'b']);
    await service.finish(service.remove('a'));
    expect(await service.select(DOCUMENTS)).toEqual(['b']);
  });

  it('stops a query at its time limit, says where one is mistyped, and goes on answering', async () => {
    const { sparql, select } = await start();
    await expect(sparql(ENDLESS, { seconds: 1 })).rejects.toThrow('stopped at its limit of 1 s');
    await expect(sparql('SELECT *\n{ "zzsecret" }')).rejects.toThrow(
      /^The query is not valid SPARQL at or before line 2, column \d+\.$/,
    );
    await expect(sparql('SELECT * { ?s owl:sameAs ?o }')).rejects.toThrow('PREFIX line');
    await expect(sparql(`ASK ${'{'.repeat(20_000)}${'}'.repeat(20_000)}`)).rejects.toThrow('nested too deeply');
    await expect(sparql(DOCUMENTS, { maxRows: 10_001 })).rejects.toThrow('`maxRows` must be 1 to 10,000');
    expect(await select(DOCUMENTS)).toEqual(['a', 'b']);
  });

  it('runs as a job, which keeps no copy of the query', async () => {
    const service = await start();
    const job = await service.finished(
      service.ask('mutation ($query: String!) { runSparql(collections: ["notes"], query: $query) { id } }', {
        query: `${DOCUMENTS} # zzsecret`,
      }),
    );
    expect(JSON.parse(job.contents[0])).toEqual({
      head: { vars: ['id'] },
      results: { bindings: [{ id: { type: 'literal', value: 'a' } }] },
      truncated: false,
    });
    expect(await service.everythingStored()).not.toContain('zzsecret');
  });
});

describe('the engine', () => {
  const LIMITS = { seconds: 50, totalSeconds: 55, maxBytes: 1000 };
  const dataset = {
    key: 'numbers',
    async *read() {
      yield { graph: 'urn:a:g', load: `<urn:a:s> <urn:a:p> ${Array.from({ length: 1000 }, (_, n) => n)} .` };
    },
  };
  function engineWith(maxResidentBytes = Infinity) {
    const engine = createSparqlEngine(maxResidentBytes);
    onTestFinished(engine.close);
    // The text goes in unchecked, to show what holds without the check.
    const query = (text: string) =>
      engine.query(
        'interactive',
        dataset,
        { text, form: 'SELECT', hasDataset: text.includes('FROM'), maxRows: 100 },
        LIMITS,
      );
    return { query, close: engine.close };
  }

  it('cannot reach a server or be written to, even past the check of the text', async () => {
    let connections = 0;
    const server = createServer((socket) => (connections++, socket.destroy())).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const { query } = engineWith();
    for (const text of [`SELECT * { SERVICE <${url}> { ?s ?p ?o } }`, `LOAD <${url}>`, 'CLEAR ALL'])
      await expect(query(text)).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    expect(JSON.parse(await query(`ASK FROM <${url}> { ?s ?p ?o }`)).boolean).toBe(false);
    expect(connections).toBe(0);
  });

  it('stops a query that takes too much memory, or gives too much', async () => {
    const { query } = engineWith(process.memoryUsage.rss() + 200e6);
    await expect(query('SELECT * { ?s ?p ?o }')).rejects.toThrow('too large');
    await expect(query('SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }')).rejects.toThrow('out of memory');
  });

  it('ends a running query when it is closed', async () => {
    const { query, close } = engineWith();
    await query('ASK {}');
    await Promise.all([expect(query(ENDLESS)).rejects.toThrow('server stopped'), close()]);
  });
});

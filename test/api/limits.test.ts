import { getIntrospectionQuery } from 'graphql';
import { describe, expect, it } from 'vitest';
import { idOf } from '../support/scripted-extractor.ts';
import { numbered, startTestService } from '../support/test-service.ts';

const parents = (depth: number) =>
  `{ concept(id: "${idOf('nausea')}") { ${'parents { '.repeat(depth - 2)} id ${'}'.repeat(depth)}`;
const aliases = (count: number) => `{ viewer { ${Array.from({ length: count }, (_, at) => `a${at}: id`).join(' ')} } }`;

describe('a query', () => {
  it('is answered at each limit and refused past it', async () => {
    const { codeOf } = await startTestService();
    const page =
      'query ($first: Int = 1001) { ...Page } fragment Page on Query { jobs(first: $first) { nodes { id } } }';
    const nested = (first: number) =>
      `{ concepts(search: "a", first: ${first}) { nodes { children(first: 1000) { nodes { id } } } } }`;
    expect([await codeOf(parents(15)), await codeOf(parents(16))]).toEqual([undefined, 'LIMIT_EXCEEDED']);
    expect([await codeOf(aliases(50)), await codeOf(aliases(51))]).toEqual([undefined, 'LIMIT_EXCEEDED']);
    expect([await codeOf(page, { first: 1000 }), await codeOf(page)]).toEqual([undefined, 'LIMIT_EXCEEDED']);
    expect([await codeOf(page, { first: 0 }), await codeOf(page, { first: null })]).toEqual([
      'BAD_USER_INPUT',
      'BAD_USER_INPUT',
    ]);
    expect([await codeOf(nested(100)), await codeOf(nested(200))]).toEqual([undefined, 'LIMIT_EXCEEDED']);
    expect(await codeOf(getIntrospectionQuery())).toBeUndefined();
  });

  it('is refused if its fragments multiply, or it is very long', async () => {
    const { codeOf } = await startTestService();
    const fragments = Array.from(
      { length: 40 },
      (_, at) => `fragment F${at} on Viewer { ...F${at + 1} ...F${at + 1} }`,
    );
    expect(await codeOf(`{ viewer { ...F0 } } ${fragments.join(' ')} fragment F40 on Viewer { id }`)).toBe(
      'GRAPHQL_VALIDATION_FAILED',
    );
    expect(await codeOf(`{ viewer { ${'id '.repeat(100_000)} } }`)).toBe('GRAPHQL_PARSE_FAILED');
  });

  it('is refused once its answer turns out too long, which names alone do not make it', async () => {
    const service = await startTestService();
    await service.store(
      numbered(Array.from({ length: 26 }, (_, at) => `lithium CAUSES zz${at}\n${'x'.repeat(199_000)}`)),
    );
    const query = (first: number, fields = 'id') =>
      `{ evidence(collection: "posts", first: ${first}) { nodes { document { ${fields} } } } }`;
    expect([await service.codeOf(query(25)), await service.codeOf(query(26))]).toEqual([undefined, 'LIMIT_EXCEEDED']);
    expect(await service.codeOf(query(25, 'text a: text b: text c: text d: text e: text f: text'))).toBe(
      'LIMIT_EXCEEDED',
    );
    const associations = await service.all('associations', 'collection: "posts", first: 100', 'object { name }');
    expect(associations.filter(({ object }) => /^zz\d+$/.test(object.name))).toHaveLength(26);
  });

  it("takes no cursor of another query's or another tenant's", async () => {
    const service = await startTestService();
    const documents = numbered(['lithium CAUSES zza', 'lithium CAUSES zzb']);
    await service.as('other').submit(documents);
    await service.store(documents);
    for (const [field, otherArgument] of [
      ['associations', 'predicate: CAUSES'],
      ['documents', 'status: DONE'],
    ]) {
      const query = (more = '') =>
        `query ($after: String) { ${field}(collection: "posts", first: 1, after: $after ${more}) { pageInfo { endCursor } } }`;
      const after = (await service.ask(query())).pageInfo.endCursor;
      expect(await service.codeOf(query(), { after })).toBeUndefined();
      expect(await service.codeOf(query(otherArgument), { after })).toBe('BAD_USER_INPUT');
      expect(await service.codeOf(query(), { after: `x${after}` })).toBe('BAD_USER_INPUT');
      expect(await service.as('other').codeOf(query(), { after })).toBe('BAD_USER_INPUT');
    }
  });
});

describe('an error', () => {
  const SUBMIT =
    'mutation ($documents: [DocumentInput!]!) { submitDocuments(collection: "posts", documents: $documents) { id } }';

  it.each<[string, object?]>([
    [SUBMIT, { documents: [{ text: 'marker' }] }],
    [SUBMIT, { documents: [{ id: 'a', text: ['marker'] }] }],
    [SUBMIT, { documents: [{ id: { a: 'marker' }, text: 'marker', extra: 'marker' }] }],
    [SUBMIT, { documents: [{ id: 'a', text: 'a', date: 'marker' }] }],
    [SUBMIT, { documents: ['marker'] }],
    [
      'query ($s: Strategy, $t: Float) { extract(text: "a", strategy: $s, threshold: $t) { modelVersion } }',
      { s: 'marker', t: 'marker' },
    ],
    ['{ extract(text: ["marker"], strategy: "marker", threshold: "marker") { modelVersion } }'],
    ['mutation { submitDocuments(collection: "a", documents: "marker") { id } }'],
    ['mutation { submitDocuments(collection: "a", documents: { id: "a", text: "a", date: "marker" }) { id } }'],
    ['{ extract("marker") { modelVersion } }'],
    ['{ extract(text: "I said "so marker" and more") { modelVersion } }'],
    ['{ extract(text: "marker \\umarker") { modelVersion } }'],
  ])("quotes none of the caller's text (%#)", async (query, variables) => {
    const { send, logged } = await startTestService();
    const { errors } = await send(query, variables);
    expect(errors![0]!.extensions.code).toMatch(/BAD_USER_INPUT|GRAPHQL_/);
    expect(JSON.stringify([errors, logged])).not.toMatch(/mark/);
  });

  it('still says what is wrong, and where', async () => {
    const { send } = await startTestService();
    expect((await send(SUBMIT, { documents: [{ id: 'a', text: 'a' }, { text: 'a' }] })).errors![0]!.message).toBe(
      'Variable "$documents" got invalid value at "documents[1]". Field "id" of required type "ID!" was not provided.',
    );
  });

  it('of our own shows no internals, and is logged without its message', async () => {
    const extract = (text: string) => Promise.reject(new TypeError(`Cannot read\n    at ${text}`));
    const { ask, send, logged } = await startTestService({ extractor: { modelVersion: 'broken', extract } });
    const { errors } = await send('{ extract(text: "marker") { modelVersion } }');
    expect(errors).toMatchObject([{ message: expect.stringMatching(/^Something went wrong/) }]);
    expect(errors![0]!.extensions).toEqual({ code: 'INTERNAL_SERVER_ERROR' });
    expect(JSON.stringify(logged)).toMatch(/TypeError.*limits\.test\.ts/);
    expect(JSON.stringify(logged)).not.toContain('marker');
    expect(await ask('{ usage { days { characters } } }')).toEqual({ days: [{ characters: 0 }] });
  });
});

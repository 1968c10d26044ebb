import { getNamedType, isLeafType, isNonNullType, type GraphQLField } from 'graphql';
import { describe, expect, it } from 'vitest';
import { createAuthenticator } from '../../src/access/authenticate.ts';
import { createMeter, readUsage, setQuota } from '../../src/access/usage.ts';
import { createSchema } from '../../src/api/schema.ts';
import { findOrCreateCollection } from '../../src/graph/collections.ts';
import { importKey } from '../../src/ontology/store.ts';
import { idOf } from '../support/scripted-extractor.ts';
import { startTestService } from '../support/test-service.ts';

const CREATE_KEY = 'mutation { createApiKey(name: "partner", scopes: [READ]) { secret key { id } } }';
const schema = createSchema();

/** Every query and mutation, with a value for each argument that it needs. */
function everyOperation(ids: Record<string, string> = {}) {
  const values: Record<string, string> = {
    documents: '[]',
    scopes: '[READ]',
    bytes: '1',
    format: 'CSV',
    query: '"ASK {}"',
    collections: '["posts"]',
    collection: '"posts"',
    name: '"posts"',
    files: `[{ uploadId: "${ids.importUpload}", name: "a.csv" }]`,
    concepts: '["nausea"]',
    accept: 'true',
  };
  const wholeArguments: Record<string, string[]> = {
    alignCollections: ['collections: ["posts", "other"]'],
    exportMappings: ['source: "posts"'],
  };
  const operationOf = (keyword: string) => (field: GraphQLField<unknown, unknown>) => {
    const needed = field.args.filter(({ type, defaultValue }) => isNonNullType(type) && defaultValue === undefined);
    const args =
      wholeArguments[field.name] ??
      needed.map(({ name }) => `${name}: ${values[name] ?? `"${ids[field.name] ?? 'a'}"`}`);
    const selection = isLeafType(getNamedType(field.type)) ? '' : '{ __typename }';
    return [field.name, `${keyword} { ${field.name}${args.length > 0 ? `(${args})` : ''} ${selection} }`] as const;
  };
  return [
    ...Object.values(schema.getQueryType()!.getFields()).map(operationOf('query')),
    ...Object.values(schema.getMutationType()!.getFields()).map(operationOf('mutation')),
  ];
}

describe('scopes', () => {
  it('admit nothing but `viewer` without one, no change with READ, and no document with WRITE', async () => {
    const { as } = await startTestService();
    async function admitted(...scopes: Parameters<typeof as>[1] & {}) {
      const names = [];
      for (const [name, query] of everyOperation())
        if ((await as('acme', scopes).codeOf(query)) !== 'FORBIDDEN') names.push(name);
      return names;
    }
    expect(await admitted()).toEqual(['viewer']);
    const forReaders = await admitted('READ');
    expect(forReaders).toEqual(expect.arrayContaining(['extract', 'document', 'associations']));
    expect(
      forReaders.filter((name) => name in schema.getMutationType()!.getFields() || /key|usage/i.test(name)),
    ).toEqual(['exportMappings', 'exportModule', 'exportCollection', 'runSparql']);
    const forWriters = await admitted('WRITE');
    expect(forWriters).toEqual(expect.arrayContaining(['submitDocuments', 'job']));
    expect(forWriters.filter((name) => /^(document|evidence|associations)|key/i.test(name))).toEqual([]);
    expect(await admitted('ADMIN')).toHaveLength(everyOperation().length);
  });
});

describe('a tenant', () => {
  it("can read and change nothing of another's, with all of its names and ids", async () => {
    const service = await startTestService();
    const job = await service.submit([{ id: 'a', text: 'lithium CAUSES zzwobbles' }]);
    await service.drain();
    const { key } = await service.ask(CREATE_KEY);
    const before = await service.items();
    expect(before.filter(({ pk }) => !pk!.S!.startsWith('acme#'))).toEqual([]);

    const other = service.as('other');
    const naming = everyOperation({ job, revokeApiKey: key.id }).filter(
      ([name, query]) => name !== 'submitDocuments' && /collections?: |\((id|name): "\w+"\)/.test(query),
    );
    expect(naming.length).toBeGreaterThan(15);
    for (const [name, query] of naming) expect((await other.send(query)).data?.[name] ?? null, name).toBeNull();
    for (const list of ['collections', 'jobs', 'apiKeys'])
      expect(await other.all(list, 'first: 5', '__typename')).toEqual([]);
    expect(await other.ask(`{ concept(id: "${idOf('zzwobbles')}", collection: "posts") { name } }`)).toBeNull();
    await service.drain();
    expect(await service.items()).toEqual(before);
  });
});

describe('an API key', () => {
  it('is stored hashed, names its tenant, and stops working when it is revoked', async () => {
    const service = await startTestService();
    const authenticate = createAuthenticator(service.services.table);
    const { secret, key } = await service.ask(CREATE_KEY);
    expect(await authenticate(secret)).toEqual({
      tenant: 'acme',
      id: `key:${key.id}`,
      name: 'partner',
      scopes: ['READ'],
    });
    expect(await service.everythingStored()).not.toContain(secret.split('.')[3]);
    for (const wrong of [undefined, 'x', 'anm.', `${secret}x`, secret.replace('acme', 'other')])
      await expect(authenticate(wrong)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });

    await service.ask(`mutation { revokeApiKey(id: "${key.id}") { id } }`);
    await expect(authenticate(secret)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await service.all('apiKeys', 'first: 5', 'name revokedAt')).toEqual([
      { name: 'partner', revokedAt: expect.any(String) },
    ]);
  });
});

describe('usage', () => {
  const USAGE = '{ usage { characterQuota jobQuota days { characters documents jobs } } }';

  it('counts what is extracted and stored, but not the same text twice, nor what is refused', async () => {
    const service = await startTestService({ quota: { characters: 20 } });
    await service.ask('{ extract(text: "12345") { modelVersion } }');
    await service.store([{ id: 'a', text: '1234567890' }]);
    await service.store([{ id: 'a', text: '1234567890' }]);
    await expect(service.submit([{ id: 'b', text: '123456' }])).rejects.toMatchObject({ code: 'QUOTA_EXCEEDED' });
    expect(await service.codeOf('mutation { reextractCollection(collection: "posts") { id } }')).toBe('QUOTA_EXCEEDED');
    expect(await service.document('b', 'id')).toBeNull();
    expect(await service.ask(USAGE)).toEqual({
      characterQuota: 20,
      jobQuota: null,
      days: [{ characters: 15, documents: 1, jobs: 2 }],
    });
  });

  it("is held to the tenant's own quota by every mutation that starts a job, unless it erases something", async () => {
    const service = await startTestService({ quota: { jobs: 100 } });
    await service.store([{ id: 'a', text: 'a' }]);
    const upload = await service.ask('mutation { createUpload(fileName: "a.txt", bytes: 1) { id } }');
    await service.services.blobs.put(`uploads/acme/files/${upload.id}`, Buffer.from('a'));
    await findOrCreateCollection(service.services.table, 'acme', 'other');
    await service.services.table.put({ ...importKey('acme', 'posts'), name: 'posts', version: 'one' });
    await setQuota(service.services.table, 'acme', { jobs: 1 });
    const starts = everyOperation({ importUpload: upload.id }).filter(
      ([name]) => String(schema.getMutationType()!.getFields()[name]?.type) === 'Job!',
    );
    expect(starts.length).toBeGreaterThan(5);
    for (const [name, query] of starts.filter(([name]) => !name.startsWith('delete')))
      expect(await service.codeOf(query), name).toMatch(/QUOTA_EXCEEDED|MODEL_UNAVAILABLE/);
    expect(service.waiting).toEqual([]);

    expect(await service.finish(service.remove('a'))).toMatchObject({ status: 'DONE', completed: 1 });
    for (const id of ['a', 'never stored'])
      await expect(service.remove(id)).rejects.toMatchObject({ code: 'QUOTA_EXCEEDED' });
    await service.ask('mutation { deleteCollection(collection: "posts") { id } }');
    expect((await service.ask(USAGE)).days).toMatchObject([{ jobs: 3 }]);
  });

  it('never passes the quota when processes race', async () => {
    const { table } = (await startTestService()).services;
    const charges = await Promise.allSettled(
      Array.from({ length: 12 }, () => createMeter(table, { jobs: 5 }).charge('acme', { jobs: 1 })),
    );
    const admitted = charges.filter(({ status }) => status === 'fulfilled').length;
    expect(admitted).toBeLessThanOrEqual(5);
    expect(await readUsage(table, 'acme', '2000-01-01')).toMatchObject([{ jobs: admitted }]);
  });
});

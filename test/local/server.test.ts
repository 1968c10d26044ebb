import { once } from 'node:events';
import { readdir, readFile, stat, utimes } from 'node:fs/promises';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { auditServer } from 'graphql-http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openDataFolder } from '../../src/cli/local/data-folder.ts';
import { startEmbeddedDynamo } from '../../src/cli/local/embedded-dynamo.ts';
import { openFolderBlobStore } from '../../src/cli/local/folder-blob-store.ts';
import { isLoopback } from '../../src/cli/local/local-access.ts';
import { startLocalServer, type LocalServerOptions } from '../../src/cli/local/server.ts';
import { temporaryFolder } from '../support/backend.ts';
import { expectCountsToMatchDocuments, httpClient } from '../support/graphql-client.ts';
import { scriptedExtractor } from '../support/scripted-extractor.ts';

const POST = 'Zoloft helped my anxiety but it gave me nausea.';
const VIEWER = '{ viewer { tenant } }';

async function start(options: Partial<LocalServerOptions> = {}) {
  const dataDir = options.dataDir ?? (await temporaryFolder());
  const extractor = { ...scriptedExtractor(), ready: async () => {}, close: async () => {} };
  const server = await startLocalServer({ dataDir, port: 0, extractor, ...options });
  onTestFinished(server.close);
  return { ...server, ...httpClient(server.url), dataDir };
}

async function post(url: string, headers: object, body: string | Buffer = JSON.stringify({ query: VIEWER })) {
  const sent = request(url, {
    method: 'POST',
    agent: false,
    headers: { 'content-type': 'application/json', ...headers },
  }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return response.resume();
}

describe('the local server', () => {
  it('extracts, searches and stores with the shipped models, and keeps its data across a restart', async () => {
    const first = await start({ extractor: undefined });
    const { relations } = await first.ask(
      'query ($text: String!) { extract(text: $text) { relations { subject { name codes { system } } predicate object { name } } } }',
      { text: POST },
    );
    const sertraline = { name: 'sertraline', codes: expect.arrayContaining([{ system: 'MESH' }]) };
    expect(relations).toContainEqual({ subject: sertraline, predicate: 'CAUSES', object: { name: 'nausea' } });
    const strict = await first.ask(
      `{ extract(text: "${POST}", threshold: 1) { ... on Extraction { rejectedRelations { predicate } } relations { predicate } } }`,
    );
    expect(strict.rejectedRelations.length + strict.relations.length).toBeGreaterThanOrEqual(relations.length);
    const { nodes } = await first.ask(
      '{ concepts(search: "zoloft", first: 1) { nodes { name parents { children(first: 1000) { nodes { name } } } } } }',
    );
    expect(nodes[0].parents[0].children.nodes).toContainEqual({ name: 'sertraline' });

    const job = await first.submit([{ id: 'a', text: POST }]);
    await first.close();
    const second = await start({ dataDir: first.dataDir, extractor: undefined });
    expect(await second.done(job)).toMatchObject({ completed: 1 });
    expect((await expectCountsToMatchDocuments(second))[0].relations).toHaveLength(relations.length);
  });

  it('passes the graphql-http audit', async () => {
    const results = await auditServer({ url: (await start()).url });
    expect(results.length).toBeGreaterThan(30);
    expect(results.filter(({ status }) => status === 'error').map(({ name }) => name)).toEqual([]);
  });

  it('refuses foreign Host and Origin headers', async () => {
    const { url } = await start({ allowedOrigins: ['http://localhost:5173/'] });
    const { origin, port } = new URL(url);
    for (const headers of [{}, { origin }, { host: `localhost:${port}`, origin: `http://localhost:${port}` }])
      expect((await post(url, headers)).statusCode).toBe(200);
    for (const headers of [
      { host: 'other.example' },
      { host: '127.0.0.1.other.example' },
      { origin: 'https://other.example' },
      { origin: 'null' },
      { origin: 'http://127.0.0.1:1' },
    ])
      expect((await post(url, headers)).statusCode).toBe(403);
    expect((await post(url, { origin: 'http://localhost:5173' })).headers['access-control-allow-origin']).toBe(
      'http://localhost:5173',
    );
  });

  it('demands a key where it is told to, as on any address but loopback', async () => {
    expect(['127.0.0.1', 'localhost', '::1', '0.0.0.0', '::', '192.0.2.1', ''].filter(isLoopback)).toEqual([
      '127.0.0.1',
      'localhost',
      '::1',
    ]);
    const server = await start({ requireKey: true });
    expect((await post(server.url, {})).statusCode).toBe(401);
    const folder = await openDataFolder(server.dataDir, { tenant: 'acme' });
    const { secret } = await httpClient(folder.url, folder.key).ask(
      'mutation { createApiKey(name: "a", scopes: [READ]) { secret } }',
    );
    await folder.close();
    expect(await httpClient(server.url, secret).ask(VIEWER)).toEqual({ tenant: 'acme' });
    expect((await post(server.url, { 'x-api-key': secret })).statusCode).toBe(200);
    expect(await httpClient(server.url, 'folder.acme.guess').codeOf(VIEWER)).toBe('UNAUTHENTICATED');
  });

  it('refuses a body that is too large or not JSON in UTF-8', async () => {
    const { url } = await start();
    expect((await post(url, {}, ' '.repeat(5_000_001))).statusCode).toBe(413);
    expect((await post(url, {}, '{"query": marker')).statusCode).toBe(400);
    expect(
      (await post(url, {}, Buffer.from('{"query": "{ extract(text: \\"é\\") { modelVersion } }"}', 'latin1')))
        .statusCode,
    ).toBe(400);
  });

  it('takes an upload at its signed address only, and of its stated size', async () => {
    const server = await start();
    const body = 'lithium CAUSES tremor';
    const { id, url } = await server.ask(
      `mutation { createUpload(fileName: "a.txt", bytes: ${body.length}) { id url } }`,
    );
    const put = async (address: string, content: string) =>
      (await fetch(address, { method: 'PUT', body: content })).status;
    expect([
      await put(url, `${body}!`),
      await put(url.replace('/local/', '/other/'), body),
      await put(url, body),
    ]).toEqual([403, 403, 200]);
    expect((await fetch(url)).status).toBe(403);
    const job = await server.ask(`mutation { importUpload(collection: "posts", uploadId: "${id}") { id } }`);
    expect(await server.done(job.id)).toMatchObject({ completed: 1 });
  });

  it("leaves no trace of a deleted document in the table's files once it stops", async () => {
    const server = await start();
    const folder = join(server.dataDir, 'table');
    const sizes = async () =>
      Promise.all((await readdir(folder)).map(async (name) => (await stat(join(folder, name))).size));
    const text = Array.from({ length: 15_000 }, (_, at) => Math.sin(at).toString(36).slice(3, 12)).join(' ');
    await server.done(await server.submit([{ id: 'a', text }]));
    expect(Math.max(...(await sizes()))).toBeGreaterThan(100_000);
    await server.done(await server.remove('a'));
    await server.close();
    expect(Math.max(...(await sizes()))).toBeLessThan(10_000);
  });
});

describe('a data folder', () => {
  it('takes one server, and says so, as it does of a port in use', async () => {
    const { dataDir, url } = await start();
    await expect(start({ dataDir })).rejects.toThrow(/data folder .* is in use \(process \d+/);
    const other = await temporaryFolder();
    await expect(start({ dataDir: other, port: Number(new URL(url).port) })).rejects.toThrow(/Port \d+ is in use/);
    expect(await (await start({ dataDir: other })).ask(VIEWER)).toEqual({ tenant: 'local' });
  });

  it('is shared by two commands, and stays open until the last is done', async () => {
    const dataDir = await temporaryFolder();
    const first = await openDataFolder(dataDir);
    const second = await openDataFolder(dataDir);
    expect(second.url).toBe(first.url);
    expect(JSON.parse(await readFile(join(dataDir, 'server.json'), 'utf8')).pid).toBe(process.pid);
    const closing = first.close();
    expect(await httpClient(second.url, second.key).ask(VIEWER)).toEqual({ tenant: 'local' });
    expect(await httpClient(second.url).codeOf(VIEWER)).toBe('UNAUTHENTICATED');
    await second.close();
    await closing;
  });

  it('loses its uploads and exports after a day, and nothing else', async () => {
    const folder = await temporaryFolder();
    const blobs = openFolderBlobStore(folder);
    const keys = ['derived/a/old', 'exports/a/new', 'exports/a/old', 'uploads/a/old'];
    for (const key of keys) await blobs.put(key, Buffer.from('a'));
    for (const key of keys.filter((name) => name.endsWith('old')))
      await utimes(join(folder, key), 0, Date.now() / 1000 - 86_500);
    await blobs.deleteExpired();
    expect((await blobs.list('')).sort()).toEqual(keys.slice(0, 2));
  });

  it('is closed to any other client of its embedded store', async () => {
    const { client, close } = await startEmbeddedDynamo();
    onTestFinished(close);
    const { port } = await client.config.endpoint!();
    expect(
      (await post(`http://127.0.0.1:${port}`, { 'x-amz-target': 'DynamoDB_20120810.ListTables' }, '{}')).statusCode,
    ).toBe(403);
  });
});

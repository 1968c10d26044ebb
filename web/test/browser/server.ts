import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { createApiClient } from '../../../src/cli/api-client.ts';
import { folderKey, LOCAL_TENANT } from '../../../src/cli/local/folder-key.ts';
import { startLocalServer } from '../../../src/cli/local/server.ts';

export type Server = Awaited<ReturnType<typeof startServer>>;

/** The real local server, with the shipped models and an empty data folder. */
export async function startServer({ requireKey = false } = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'anamnesis-explorer-'));
  const server = await startLocalServer({ dataDir, port: 0, workers: 1, requireKey });
  const api = createApiClient(server.url, folderKey(LOCAL_TENANT, server.token));

  return {
    origin: new URL(server.url).origin,
    api,

    async store(collection: string, texts: Readonly<Record<string, string>>): Promise<void> {
      const documents = Object.entries(texts).map(([id, text]) => ({ id, text }));
      const { job } = await api<{ job: { id: string } }>(
        'mutation ($collection: String!, $documents: [DocumentInput!]!) { job: submitDocuments(collection: $collection, documents: $documents) { id } }',
        { collection, documents },
      );
      const status = () => api('query ($id: ID!) { job(id: $id) { status } }', job);
      await expect.poll(status, { timeout: 120_000 }).toEqual({ job: { status: 'DONE' } });
    },

    async createKey(name: string, scopes: string[]) {
      const { createApiKey } = await api<{ createApiKey: { secret: string; key: { id: string } } }>(
        'mutation ($name: String!, $scopes: [Scope!]!) { createApiKey(name: $name, scopes: $scopes) { secret key { id } } }',
        { name, scopes },
      );
      return createApiKey;
    },

    async close(): Promise<void> {
      await server.close();
      await rm(dataDir, { recursive: true });
    },
  };
}

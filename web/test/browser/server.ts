import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { createApiClient } from '../../../src/cli/api-client.ts';
import { folderKey, LOCAL_TENANT } from '../../../src/cli/local/folder-key.ts';
import { startLocalServer } from '../../../src/cli/local/server.ts';
import type { Extraction } from '../../../src/domain/extraction.ts';
import { createExtractorPool } from '../../../src/extraction/pool.ts';
import { labelledDocuments } from '../../../test/export/labelled.ts';

export type Server = Awaited<ReturnType<typeof startServer>>;

/**
 * The real local server, on an empty data folder. The posts that a test stores are read as they are labelled, so that
 * exact counts do not hang on the weights. Every other text is read by the shipped models.
 */
export async function startServer({ requireKey = false } = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'anamnesis-explorer-'));
  const labelled = new Map<string, Extraction>();
  const pool = createExtractorPool({ size: 1 });
  const extract: typeof pool.extract = async (text, ...rest) => labelled.get(text) ?? pool.extract(text, ...rest);
  const server = await startLocalServer({ dataDir, port: 0, requireKey, extractor: { ...pool, extract } });
  const api = createApiClient(server.url, folderKey(LOCAL_TENANT, server.token));

  return {
    origin: new URL(server.url).origin,
    api,

    async store(collection: string, markup: string): Promise<void> {
      const documents = labelledDocuments(markup).map(({ id, text, mentions, relations }) => {
        labelled.set(text, { modelVersion: pool.modelVersion, mentions, relations, rejectedRelations: [] });
        return { id, text };
      });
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

import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { createPageHandler } from '../../src/api/cloud/page-handler.ts';
import { workspace } from '../cli/run.ts';
import { httpEvent } from './events.ts';

const FONT = Buffer.from([0, 255, 128, 10]);
const SCRIPT = 'console.log("é");'.repeat(2000);

async function get(path: string, headers?: Record<string, string>) {
  const files = { 'web/index.html': '<p>', 'web/assets/a.js': SCRIPT, 'web/assets/a.woff2': FONT, 'secret.js': '' };
  const handler = createPageHandler(['https://bucket.example'], join(workspace(files).folder, 'web'));
  const result = await handler(httpEvent('GET', path, headers) as any);
  return { ...result, bytes: Buffer.from(result.body!, 'base64') };
}

it('serves the page under a policy that admits only itself and the bucket', async () => {
  const { headers, bytes } = await get('/');
  expect(bytes.toString()).toBe('<p>');
  expect(headers).toMatchObject({ 'content-type': 'text/html', 'cache-control': 'no-cache' });
  expect(headers!['content-security-policy']).toMatch(
    /^default-src 'none';.* connect-src 'self' https:\/\/bucket.example;/,
  );
});

it('serves fonts unchanged, and scripts gzipped if the browser asks', async () => {
  expect((await get('/assets/a.woff2')).bytes).toEqual(FONT);
  expect((await get('/assets/a.js')).bytes.toString()).toBe(SCRIPT);
  expect(gunzipSync((await get('/assets/a.js', { 'accept-encoding': 'gzip, br' })).bytes).toString()).toBe(SCRIPT);
});

it.each(['/../secret.js', '/assets', '/missing.js'])('has nothing at %s', async (path) => {
  expect((await get(path)).statusCode).toBe(404);
});

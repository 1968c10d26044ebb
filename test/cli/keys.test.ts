import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { workspace } from './run.ts';

it('makes the first key of a tenant, lists it and revokes it', async () => {
  const { run, serve } = workspace();
  const secret = (await run('keys create partner --scopes read,WRITE --tenant clinic')).stdout.trim();
  const { query } = await serve();
  const viewer = () => query('{ viewer { tenant scopes } }', { authorization: `Bearer ${secret}` });
  expect((await viewer()).data.viewer).toEqual({ tenant: 'clinic', scopes: ['READ', 'WRITE'] });

  expect((await run('keys list')).stdout).toBe('');
  const { stdout: listed } = await run('keys list --tenant clinic');
  expect(listed).toMatch(/^\S+\tmade [\d-]{10}\tread,write\tpartner\n$/);
  expect(listed).not.toContain(secret);

  expect((await run(`keys revoke ${listed.split('\t')[0]} --tenant clinic`)).status).toBe(0);
  expect((await viewer()).errors[0].extensions.code).toBe('UNAUTHENTICATED');
});

it.each([
  ['keys create a --scopes root', 'Expected one of read, write, curate, admin.'],
  ['keys create a --scopes read --table t', '--table needs --tenant'],
  ['keys list --data d --url http://127.0.0.1/', 'cannot be used with'],
  ['keys list --key abc', '--key needs --url'],
])('refuses `%s`', async (command, message) => {
  const { run, folder } = workspace();
  expect(await run(command)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  expect(existsSync(join(folder, '.anamnesis'))).toBe(false);
});

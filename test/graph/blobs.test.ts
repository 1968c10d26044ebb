import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { startBackend, temporaryFolder } from '../support/backend.ts';

it('the blob store keeps, streams, lists and deletes', async () => {
  const { blobs } = await startBackend();
  const path = join(await temporaryFolder(), 'file');
  await writeFile(path, 'from a file');
  await blobs.put('exports/acme/1/a', Buffer.from('from memory'));
  await blobs.putFile('exports/acme/1/deep/b', path);
  await blobs.put('exports/acme/10/c', Buffer.from('elsewhere'));

  expect(String(await blobs.get('exports/acme/1/a'))).toBe('from memory');
  expect(await text((await blobs.stream('exports/acme/1/deep/b'))!)).toBe('from a file');
  expect((await blobs.list('exports/acme/1/')).sort()).toEqual(['exports/acme/1/a', 'exports/acme/1/deep/b']);
  await blobs.delete([...(await blobs.list('exports/acme/1/')), 'exports/never-there']);
  expect(await blobs.list('exports/')).toEqual(['exports/acme/10/c']);
  expect([await blobs.get('exports/acme/1/a'), await blobs.stream('exports/acme/1/a')]).toEqual([undefined, undefined]);
});

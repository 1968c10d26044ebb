import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { workspace } from './run.ts';

const COUNT = '{ collection(name: "c") { documentCount } }';
const posts = (count: number) =>
  Array.from({ length: count }, (_, n) => `{"text":"Sertraline gave me nausea on day ${n}."}\n`).join('');

it('imports a folder into a data folder that no server has open', async () => {
  const { run, serve } = workspace({
    'in/reviews.csv':
      '\ufeffReviews\n\nNo;Drug;Story;Date;Author;Stars\n1;Sertraline;It gave me nausea.;31/01/2024;ann;3\n',
    'in/notes/a.txt.gz': gzipSync('Mirtazapine helped my insomnia.'),
    'in/.DS_Store': '\0',
    'in/photo.png': '\0',
  });
  const columns = '--id-column no --title-column drug --text-column story --metadata Stars';
  expect(await run(`import in --collection c --data d ${columns}`)).toEqual({
    status: 0,
    stdout: 'Imported 2 documents into c.\n',
    stderr: 'Passing over files of no known format: 1.\n',
  });
  const { query } = await serve('--data', 'd');
  const { data } = await query('{ documents(collection: "c") { nodes { id text date author metadata status } } }');
  expect(data.documents.nodes).toMatchObject([
    {
      id: '1',
      text: 'Sertraline\nIt gave me nausea.',
      date: '2024-01-31T00:00:00.000Z',
      author: 'ann',
      metadata: { Stars: '3' },
    },
    { id: 'notes/a.txt', status: 'DONE' },
  ]);
});

it('goes through the server that has the folder open, and reports each bad row', async () => {
  const rows = ['id,text', '1,Fine', '2,', '1,Another', `${'x'.repeat(300)},Long id`, '1,Fine', '3,Last'];
  const { run, serve } = workspace({ 'a.csv': rows.join('\n') });
  const { query } = await serve();
  const { status, stdout, stderr } = await run('import a.csv --collection c');
  expect([status, stdout]).toEqual([
    1,
    'Imported 2 documents into c.\nExact copies passed over: 1.\nRows or files not read: 3.\n',
  ]);
  expect(stderr.trimEnd().split('\n')).toEqual([
    'error: a.csv, row 3: It has no text.',
    expect.stringContaining('row 4: It has the same id as a.csv, row 2.'),
    expect.stringMatching(/row 5: .*256/),
  ]);
  expect((await query(COUNT)).data.collection.documentCount).toBe(2);
});

it('finishes the rest after an interruption', async () => {
  const { start, run, serve } = workspace({ 'a.jsonl': posts(120) });
  const server = await serve();
  const first = start('import', 'a.jsonl', '--collection', 'c');
  const stored = async () =>
    (await server.query('{ documents(collection: "c") { nodes { id } } }')).data?.documents.nodes.length;
  await expect.poll(stored, { timeout: 30_000 }).toBeGreaterThan(0);
  for (const { child } of [server, first]) child.kill('SIGKILL');
  await Promise.all([server.ended, first.ended]);

  expect(await run('import a.jsonl --collection c')).toEqual({
    status: 0,
    stdout: 'Imported 120 documents into c.\n',
    stderr: '',
  });
  expect((await (await serve()).query(COUNT)).data.collection.documentCount).toBe(120);
});

it('imports to an address with a key, if the key may write', async () => {
  const { run, serve } = workspace({ 'a.jsonl': posts(3) });
  const { url } = await serve();
  const importWith = async (scope: string) => {
    const key = (await run(`keys create partner --scopes ${scope}`)).stdout.trim();
    return run(`import a.jsonl --collection c --url ${new URL(url).origin} --key ${key}`);
  };
  expect(await importWith('read')).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('WRITE') });
  expect(await importWith('write')).toMatchObject({ status: 0, stdout: 'Imported 3 documents into c.\n' });
});

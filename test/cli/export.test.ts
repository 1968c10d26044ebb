import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { jsonLines, workspace } from './run.ts';

const TEXT = 'Sertraline gave me nausea.';
const CAUSES = `PREFIX oban: <http://purl.org/oban/> PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
SELECT ?drug ?effect { [] oban:association_has_subject ?drug ; oban:association_has_object/rdfs:label ?effect }`;

it('exports and queries a data folder', { timeout: 180_000 }, async () => {
  const { run, folder, serve } = workspace({ 'a.txt': TEXT, 'q.rq': CAUSES, 'kept.ttl': 'old' });
  const read = (path: string) => readFileSync(join(folder, path), 'utf8');
  await run('import a.txt --collection c');

  const { stdout } = await run('export --collection c --format jsonl');
  expect(jsonLines(stdout)).toMatchObject([{ id: 'a.txt', text: TEXT, relations: [{ predicate: 'CAUSES' }] }]);
  expect(await run('sparql q.rq --collection c')).toEqual({
    status: 0,
    stdout: 'drug          effect\nmesh:D020280  nausea\n',
    stderr: '',
  });

  await serve();
  expect(await run('export --collection typo --format turtle --out kept.ttl')).toMatchObject({ status: 1 });
  expect(read('kept.ttl')).toBe('old');
  expect(await run('export --collection c --format turtle --no-excerpts --iris bio2rdf --out kept.ttl')).toEqual({
    status: 0,
    stdout: '',
    stderr: 'Wrote 1 document to kept.ttl.\n',
  });
  expect(read('kept.ttl')).toContain('oban:association_has_subject <http://bio2rdf.org/mesh:D020280>');
  expect(read('kept.ttl')).not.toContain('gave me');

  await run('export --collection c --format brat --document a.txt --out brat');
  expect(readdirSync(join(folder, 'brat'))).toEqual(['annotation.conf', 'document.ann', 'document.txt']);
  expect(await run('sparql --collection c --example drugs --condition nausea --format csv')).toMatchObject({
    stdout: 'id,name,documents,helped,failed\r\n',
    stderr: expect.stringMatching(/^Condition: nausea/),
  });
  expect(await run('sparql --collection c', 'DROP ALL')).toMatchObject({
    status: 1,
    stderr: 'error: DROP is refused: SPARQL here is read-only.\n',
  });
});

it('asks for a folder before it starts an export of several files', async () => {
  const { run, folder } = workspace();
  expect((await run('export --collection c --format kgx')).stderr).toContain('Give a folder with --out');
  expect(readdirSync(folder)).toEqual([]);
});

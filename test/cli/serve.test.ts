import { expect, it } from 'vitest';
import { workspace } from './run.ts';

it('answers once it says that it is ready, and stops cleanly on Ctrl-C', async () => {
  const { child, ended, query } = await workspace().serve();
  const { data } = await query('{ extract(text: "Sertraline gave me nausea.") { relations { predicate } } }');
  expect(data.extract.relations).toEqual([{ predicate: 'CAUSES' }]);
  child.kill('SIGINT');
  expect(await ended).toEqual([0, null]);
});

it('says so when the port or the data folder is taken', async () => {
  const { run, serve } = workspace();
  const { port } = new URL((await serve()).url);
  expect(await run(`serve --port ${port} --data other`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`^error: .*${port}`),
  });
  expect(await run('serve --port 0')).toMatchObject({ status: 1, stderr: expect.stringMatching(/^error: .*folder/) });
});

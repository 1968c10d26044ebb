import { expect, it } from 'vitest';
import { workspace } from '../cli/run.ts';
import { RF2_FILES } from './samples.ts';

const POST = 'Sertraline 50 mg gave me nausea for a week.';

it("a running server's threads find a release that the command line has imported", { timeout: 300_000 }, async () => {
  const release = Object.entries(RF2_FILES).map(([name, text]) => [`release/Snapshot/Terminology/${name}`, text]);
  const { run, serve } = workspace({
    ...Object.fromEntries(release),
    'release/notes.json': '{}',
    'bad.obo': '[Term]\nid\n',
  });
  const server = await serve();
  async function found(): Promise<string[]> {
    const { data } = await server.query(
      '{ extract(text: "Withers rot, or mudge fever?") { mentions { concept { id } } } }',
    );
    return data.extract.mentions.map(({ concept }: any) => concept.id);
  }

  expect((await run('terminology import release')).stdout).toMatch(/^Imported snomedct \(concepts: 7;/);
  expect(await found()).toContain('SNOMEDCT:11');
  expect((await run(['terminology', 'add', 'mudge fever', '--concept', 'SNOMEDCT:15'])).stdout).toBe(
    '"mudge fever" is Hoof rot (SNOMEDCT:15)\n',
  );
  for (let times = 0; times < 2; times++) expect(await found()).toEqual(['SNOMEDCT:11', 'SNOMEDCT:15']);
  const [served, alone] = [
    await run('extract --format jsonl --data .anamnesis', POST),
    await run('extract --format jsonl', POST),
  ];
  expect(JSON.parse(served.stdout)).toEqual(JSON.parse(alone.stdout));
  expect((await run('extract --format jsonl --data .anamnesis', 'Withers rot')).stdout).toContain('SNOMEDCT:11');
  expect((await run('terminology module SNOMEDCT:11 --source snomedct')).stdout).toContain('"Withers structure"');
  expect(await run('terminology import bad.obo')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('bad.obo: Line 2'),
  });
});

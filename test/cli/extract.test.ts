import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { describeRelation } from '../../src/cli/describe-relation.ts';
import { jsonLines, workspace } from './run.ts';

const POST = 'Sertraline gave me nausea.';
const LINE = 'sertraline CAUSES nausea';
const many = (count: number) => `id,text\n${Array.from({ length: count }, (_, id) => `${id},${POST}\n`).join('')}`;

describe('anamnesis extract', () => {
  it('prints the relations of standard input', async () => {
    expect(await workspace().run('extract', POST)).toEqual({ status: 0, stdout: `${LINE}\n`, stderr: '' });
  });

  it('prints nothing for an empty text', async () => {
    expect(await workspace().run('extract', '')).toEqual({ status: 0, stdout: '', stderr: '' });
  });

  it('heads each document with its id, and goes on past a bad row or file', async () => {
    const { run } = workspace({
      'in/a.csv': `id;text;date\n7;;\n8;${POST};never`,
      'in/b.json': '{',
      'in/c/d.txt': POST,
    });
    expect(await run('extract in')).toEqual({
      status: 1,
      stdout: `8\n  ${LINE}\nc/d.txt\n  ${LINE}\n`,
      stderr: expect.stringMatching(
        /^error: in.a.csv, row 2: It has no text.\nerror: in.b.json: The JSON is not valid/,
      ),
    });
  });

  it("gives the API's shape, with offsets into the text", async () => {
    const [result] = jsonLines((await workspace().run('extract --format jsonl', `${POST} 😀 Zoloft`)).stdout);
    expect(result.text).toBe(`${POST} 😀 Zoloft`);
    expect(result.mentions.at(-1)).toMatchObject({ text: 'Zoloft', start: 30, end: 36, type: 'TREATMENT' });
    expect(result.mentions[0].concept.codes).toContainEqual({ system: 'MESH', code: 'D020280' });
    expect(result.relations.slice(0, 1)).toMatchObject([
      { subject: { id: 'MESH:D020280' }, predicate: 'CAUSES', objectMention: { start: 19, end: 25 }, context: [] },
    ]);
  });

  it('takes a strategy and a threshold', async () => {
    const { run } = workspace();
    const drug = 'I was prescribed Zorbatrexine 20mg.';
    const mentions = async (strategy: string) =>
      jsonLines((await run(`extract --format jsonl --strategy ${strategy}`, drug)).stdout)[0].mentions;
    expect(await mentions('dictionary')).toEqual([]);
    expect(await mentions('neural')).toMatchObject([{ text: 'Zorbatrexine' }]);
    const vague = 'I take sertraline and yoga, and I have nausea, anxiety and a headache.';
    const count = async (threshold: number) => (await run(`extract --threshold ${threshold}`, vague)).stdout.length;
    expect(await count(1)).toBeLessThan(await count(0));
  });

  it('keeps the order of a file that is large enough for threads', async () => {
    const { stdout } = await workspace({ 'a.csv': many(120) }).run('extract a.csv');
    expect(stdout).toBe(Array.from({ length: 120 }, (_, id) => `${id}\n  ${LINE}\n`).join(''));
  });

  it('ends quietly when its reader goes away', async () => {
    const { child, ended } = workspace({ 'a.csv': many(5000) }).start('extract', 'a.csv');
    const stderr = text(child.stderr);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect([await stderr, await ended]).toEqual(['', [0, null]]);
  });

  it('lets no control character reach the terminal', async () => {
    const post = { id: '\x1b[2J\x9b\u202eid', text: `\x1b]0;x\x07 ${POST}` };
    const { run } = workspace({ 'a.jsonl': JSON.stringify(post) });
    const [plain, json] = [await run('extract a.jsonl'), await run('extract a.jsonl --format jsonl')];
    expect((plain.stdout + json.stdout).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(jsonLines(json.stdout)).toMatchObject([post]);
  });

  it.each([
    [['extract'], 'a'.repeat(200_001), 'over the limit of 200,000 characters'],
    [['extract', 'missing.txt'], '', 'There is no file or folder missing.txt.'],
    [['extract', POST], '', 'There is no file or folder of that name.'],
    [['extract', '--threshold', '40'], '', 'Expected a number from 0 to 1.'],
  ])('refuses bad input with the cause (%#)', async (args, input, message) => {
    expect(await workspace().run(args, input)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('a relation as a line', () => {
  const stated = { subject: { name: 'mirtazapine' }, predicate: 'CAUSES', object: { name: 'fatigue' }, context: [] };

  it('shows its context', () => {
    const context = [
      { kind: 'TIME', text: 'after a\nfew days' },
      { kind: 'CONDITION', text: 'nerves', concept: { name: 'anxiety' }, outcome: 'HELPED' },
      { kind: 'PRIOR_TREATMENT', text: 'CBT', concept: { name: 'cognitive behavioral therapy' }, outcome: 'FAILED' },
    ];
    expect(describeRelation({ ...stated, context } as any)).toBe(
      'mirtazapine CAUSES fatigue {after a few days; for anxiety (helped); after CBT (failed)}',
    );
  });

  it('never passes off a denial or a doubt as a fact', () => {
    expect(describeRelation({ ...stated, negated: true, uncertain: true, experiencer: 'OTHER' } as any)).toBe(
      'mirtazapine CAUSES fatigue [negated, uncertain, someone else]',
    );
  });
});

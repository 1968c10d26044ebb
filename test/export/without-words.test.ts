import { expect, it } from 'vitest';
import { COLLECTION_FORMATS } from '../../src/export/formats.ts';
import { conceptNamed } from './labelled.ts';
import { exported, STORY } from './samples.ts';

const WORDS = new RegExp(`zz[a-z]{3}|remeron|twice a day|15mg|${conceptNamed('zzwobbles').id.slice(6)}`, 'i');

it.each([...COLLECTION_FORMATS, 'WEB_ANNOTATION'] as const)(
  "%s can leave out all of the writer's words",
  async (format) => {
    expect((await exported(format, [STORY])).join()).toMatch(WORDS);
    const shared = (await exported(format, [STORY], { excerpts: false })).join();
    expect(shared).not.toMatch(WORDS);
    expect(shared).toContain('mirtazapine');
    expect(shared).toContain('mg');
  },
);

it('a local concept and an author keep one stand-in within an export, and get another in the next', async () => {
  async function standIns() {
    const [lines] = await exported('JSONL', [STORY, { ...STORY, id: 'again' }], { excerpts: false });
    return lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .map(({ author, relations }) => [author, relations[3].object.id]);
  }
  const [[first, second], [later]] = [await standIns(), await standIns()];
  expect(first).toEqual(second);
  expect(later!.filter((id) => first!.includes(id))).toEqual([]);
});

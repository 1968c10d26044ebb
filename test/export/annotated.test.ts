import { expect, it } from 'vitest';
import { AWKWARD, exported, post, STORY } from './samples.ts';

const SHORT = post(
  '😀 [Sertraline|T1] [50mg|dose>T1]: no [weight\ngain|S1 neg].\n--\nT1 causes S1 neg\nS1 = weight gain',
);

it('brat counts code points, and splits a span at a line break', async () => {
  const [text, standoff] = await exported('BRAT', [SHORT]);
  expect(text).toBe(SHORT.text);
  expect(standoff!.trimEnd().split('\n')).toEqual([
    'T1\tTREATMENT 2 12\tSertraline',
    'N1\tReference T1 MESH:D020280\tsertraline',
    'T2\tSYMPTOM 22 28;29 33\tweight gain',
    'A1\tNegated T2',
    expect.stringMatching(/^N2\tReference T2 \S+\tweight gain$/),
    'R1\tNEGATED_CAUSES Arg1:T1 Arg2:T2',
    'T3\tDOSE 13 17\t50mg',
    'R2\tQUALIFIES Arg1:T3 Arg2:T1',
  ]);
});

it.each([true, false])('Web Annotations count code points, with excerpts %s', async (excerpts) => {
  const { total, first } = JSON.parse((await exported('WEB_ANNOTATION', [SHORT], { excerpts }))[0]);
  const [drug, , relation] = first.items;
  expect(total).toBe(3);
  expect(drug.body[0].source.id).toBe('http://identifiers.org/mesh/D020280');
  expect(drug.target.selector).toMatchObject([
    { start: 2, end: 12 },
    ...(excerpts ? [{ exact: 'Sertraline', prefix: '😀 ' }] : []),
  ]);
  expect(relation.body).toMatchObject({ '@type': 'an:NegatedStatement', 'an:qualifier': { 'an:unit': 'mg' } });
});

it("a page holds the writer's markup as text", async () => {
  const [page] = await exported('HTML', [AWKWARD]);
  expect(page).not.toMatch(/<script|<a b/);
  expect(page).toContain('&#60;script&#62;alert(1)');
  expect(page.match(/<mark /g)).toHaveLength(2);
});

it.each(['HTML', 'BRAT'] as const)('%s needs a document and its words', async (format) => {
  await expect(exported(format, [STORY], { documentId: null })).rejects.toThrow('holds one document');
  await expect(exported(format, [STORY], { excerpts: false })).rejects.toThrow('cannot leave out the words');
});

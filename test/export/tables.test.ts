import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { csvRow, tsvRow } from '../../src/export/tables/rows.ts';
import { AWKWARD, exported, STORY } from './samples.ts';

const rowsOf = (content: string | undefined, options = {}) =>
  parse(content!, { columns: true, bom: true, ...options }) as Record<string, string>[];

describe('CSV', () => {
  it('has a row for each relation, with how it is stated', async () => {
    const rows = rowsOf((await exported('CSV', [STORY]))[0]);
    expect(
      rows.map(({ predicate, outcome, negated, uncertain }) => [predicate, outcome, negated, uncertain].join()),
    ).toEqual([
      'TREATS,FAILED,false,false',
      'TREATS,HELPED,false,false',
      'FOLLOWED_BY,,false,false',
      'CAUSES,,false,false',
      'CAUSES,,true,false',
      'CAUSES,,false,true',
    ]);
    expect(rows[2]).toMatchObject({ object: 'mirtazapine', subject_dose: '', object_dose: '15 mg' });
    expect(rows[3]).toMatchObject({
      subject: 'mirtazapine',
      subject_dose: '15 mg',
      context_prior_treatment: 'psychotherapy (FAILED)',
    });
  });

  it('has no cell that a spreadsheet would run, whichever separator it splits at', () => {
    const cells = fc.array(fc.string({ unit: fc.constantFrom(...'=+-@＝;,"\t\r\n a1') }), {
      minLength: 2,
      maxLength: 3,
    });
    fc.assert(
      fc.property(cells, (written) => {
        const [read] = parse(csvRow(written));
        expect(read).toHaveLength(written.length);
        expect(tsvRow(written).split('\t')).toHaveLength(written.length);
        for (const cell of [...read!, ...csvRow(written).split(';'), ...tsvRow(written).split('\t')])
          expect(cell).not.toMatch(/^"?\s*[=+\-@＝]/);
      }),
      { seed: 6, numRuns: 500 },
    );
  });
});

describe.each([
  ['KGX', { delimiter: '\t', quote: null }, ['id', 'subject', 'predicate', 'object']],
  ['NEO4J', {}, ['id:ID', ':START_ID', ':TYPE', ':END_ID']],
] as const)('the tables for %s', (format, dialect, [id, subject, predicate, object]) => {
  it('have one node for each end of an edge, and an edge for each asserted relation', async () => {
    const [nodes, edges] = (await exported(format, [STORY, AWKWARD])).map((content) => rowsOf(content, dialect));
    const ids = nodes!.map((node) => node[id]);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids).toEqual(expect.arrayContaining(edges!.flatMap((edge) => [edge[subject], edge[object]])));
    const types = edges!.map((edge) => edge[predicate]!.toLowerCase().replace('biolink:', ''));
    expect(types.slice(0, 6)).toEqual(['applied_to_treat', 'treats', 'precedes', 'causes', 'causes', 'subclass_of']);
  });
});

it('JSON Lines keep the text and its offsets untouched', async () => {
  const { text, mentions, relations } = JSON.parse((await exported('JSONL', [AWKWARD]))[0]);
  expect(text).toBe(AWKWARD.text);
  for (const mention of mentions) expect(text.slice(mention.start, mention.end)).toBe(mention.text);
  expect(relations).toMatchObject([{ subject: { name: 'sertraline' }, predicate: 'CAUSES' }]);
});

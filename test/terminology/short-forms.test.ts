import { describe, expect, it } from 'vitest';
import { splitWords } from '../../src/domain/words.ts';
import { textOf } from '../../src/terminology/definitions.ts';
import { link, matchesIn, terminology } from './shipped.ts';

function shortFormsIn(text: string): string[] {
  const words = splitWords(text);
  return terminology
    .read(text, words)
    .shortForms()
    .map((form) => `${textOf(text, words, form)}: ${form.kind} ${form.longForm}`);
}

describe('short forms', () => {
  it.each([
    ['I have {GAD}', 'generalized anxiety disorder'],
    ['hx of {ckd}', 'chronic kidney disease'],
    ['{SAD} hits every winter', 'seasonal affective disorder'],
    ['{SAD} keeps me from people', 'social anxiety disorder'],
    ['Viagra fixed my {ED}', 'erectile dysfunction'],
    ['my {ED} made eating hard', 'eating disorder'],
  ])('expands "%s" by its context', (text, name) => expect(link(text, 'DISEASE').concept.name).toBe(name));

  it('takes no ordinary word for an acronym', () => {
    expect(matchesIn('living with AIDS').join()).toContain('SHORT_FORM');
    for (const text of ['hearing aids', 'I feel sad', 'I FEEL SAD', 'pots and pans', 'Ms Smith', 'cats, dogs, ect'])
      expect(matchesIn(text).join()).not.toContain('SHORT_FORM');
    expect(link('aids', 'DISEASE').score).toBe(0);
    expect(matchesIn('the gaps, a child, my face, a glass, a dress')).toEqual([]);
    expect(link('pale', 'SYMPTOM').concept.name).toBe('pallor');
  });

  it("holds a text's own definition for all of it, above the usual meaning", () => {
    expect(matchesIn('MS is bad. I have morning sickness (MS).').filter((match) => match.startsWith('MS'))).toEqual(
      Array(2).fill('MS = morning sickness (SYMPTOM, SHORT_FORM)'),
    );
    expect(link('MS (mitral stenosis) runs in the family. My {MS} is mild.', 'DISEASE').concept.id).toBe(
      link('mitral stenosis', 'DISEASE').concept.id,
    );
    expect(link('My {MS} is mild.', 'DISEASE').concept.name).toBe('multiple sclerosis');
  });

  it('gives a short form the local concept of its unknown long form', () => {
    const text = 'I tried glorp ankle dusting (GAD). The {GAD} did nothing.';
    expect(link(text, 'TREATMENT').concept).toEqual(link('glorp ankle dusting', 'TREATMENT').concept);
    expect(matchesIn(text).join()).not.toContain('anxiety');
  });

  it('takes no aside for a definition', () => {
    expect(shortFormsIn('a good and interesting night (again), on Effexor (venlafaxine)')).toEqual([]);
  });

  it('tells units, measurements and clinical short forms apart', () => {
    expect(shortFormsIn('Has MS. QTc 450 ms on 2.5 mg bid, dosed in mcg.')).toEqual([
      'MS: CLINICAL multiple sclerosis',
      '450 ms: MEASUREMENT millisecond',
      '2.5 mg: MEASUREMENT milligram',
      'bid: CLINICAL twice a day',
      'mcg: UNIT microgram',
    ]);
    expect(shortFormsIn('I bid on a house')).toEqual([]);
  });
});

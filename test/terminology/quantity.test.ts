import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SPAN_KINDS, type SpanKind } from '../../src/domain/relation.ts';
import { parseQuantity } from '../../src/terminology/quantity.ts';

function read(text: string, kind: SpanKind) {
  const quantity = parseQuantity(text, kind);
  return quantity && `${quantity.value}${quantity.maxValue === null ? '' : `-${quantity.maxValue}`} ${quantity.unit}`;
}

it.each([
  ['50mgs', '50 mg'],
  ['.5 mg', '0.5 mg'],
  ['1,200 mg', '1200 mg'],
  ['12,5 mg', '12.5 mg'],
  ['0,125 mg', null],
  ['1.000 mg', null],
  ['0.125 mg', '0.125 mg'],
  ['25 µg', '25 ug'],
  ['twenty-five milligrams', '25 mg'],
  ['10mg to 20mg', '10-20 mg'],
  ['1mg/kg', '1 mg/kg'],
  ['half a tablet', '0.5 {tbl}'],
  ['1½ tablets', '1.5 {tbl}'],
  ['half of a 10 mg tablet', '5 mg'],
  ['two 25mg pills', '50 mg'],
  ['two fifty mg', null],
  ['100 to 50 mg', null],
  ['500 mcg to 1 mg', null],
  ['5/325 mg', null],
  ['the first two pills', null],
  ['37.5', null],
  ['low dose', null],
])('reads the dose "%s" as %s', (text, quantity) => expect(read(text, 'DOSE')).toBe(quantity));

it.each([
  ['2-3 weeks', '2-3 wk'],
  ['a year and a half', '1.5 a'],
  ['a year and a half ago', '1.5 a'],
  ['2 1/2 years', '2.5 a'],
  ['day 8', '8 d'],
  ['days 2-6', '2-6 d'],
  ['a week or two', '1-2 wk'],
  ['a fortnight', '2 wk'],
  ['two decades', '20 a'],
  ['after about two weeks', '2 wk'],
  ['a few days', null],
  ['over a year', null],
  ['since I was 8 years old', null],
  ['a year and 3 months', null],
  ['since 2019', null],
  ['at night', null],
])('reads the duration "%s" as %s', (text, quantity) => expect(read(text, 'DURATION')).toBe(quantity));

it.each([
  ['twice a day', '2 /d'],
  ['b.i.d.', '2 /d'],
  ['2-3x/wk', '2-3 /wk'],
  ['every 8 hours', '3 /d'],
  ['as needed', null],
])('reads the frequency "%s" as %s', (text, quantity) => expect(read(text, 'FREQUENCY')).toBe(quantity));

it('gives a finite value or none, whatever the words', () => {
  const word = fc.constantFrom(
    ...'a and half of 1 0 .5 1,000 / - to mg day every hours times twenty couple decade constructor'.split(' '),
  );
  const property = fc.property(fc.array(word, { maxLength: 6 }), fc.constantFrom(...SPAN_KINDS), (words, kind) =>
    Number.isFinite(parseQuantity(words.join(' '), kind)?.value ?? 0),
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

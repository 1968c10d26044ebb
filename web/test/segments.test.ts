import fc from 'fast-check';
import { expect, it } from 'vitest';
import { segment } from '../src/annotation/segments.ts';

const span = fc
  .tuple(fc.nat(40), fc.integer({ min: 1, max: 12 }))
  .map(([start, length]) => ({ start, end: start + length }));

it('loses and repeats no character, however the marks overlap', () => {
  const text = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
  fc.assert(
    fc.property(span, fc.array(span), (stretch, marks) => {
      const pieces = segment(stretch, marks).map(({ start, end }) => text.slice(start, end));
      expect(pieces.join('')).toBe(text.slice(stretch.start, stretch.end));
    }),
    { seed: 1 },
  );
});

it('keeps the first of two marks on the same words', () => {
  const [mention, context] = ['mention', 'context'].map((name) => ({ name, start: 2, end: 5 }));
  expect(segment({ start: 0, end: 5 }, [mention!, context!])).toEqual([
    { start: 0, end: 2 },
    { start: 2, end: 5, mark: mention },
  ]);
});

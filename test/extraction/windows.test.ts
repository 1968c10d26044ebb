import fc from 'fast-check';
import { expect, it } from 'vitest';
import { nearest } from '../../src/extraction/sorted.ts';
import { beginTag, decodeTags, insideTag, OUTSIDE, TAG_COUNT } from '../../src/extraction/tags.ts';
import { MAX_WORD_TOKENS } from '../../src/extraction/tokenizer.ts';
import { planWindows, toText, toWindow, WINDOW_TOKENS, windowLength } from '../../src/extraction/windows.ts';

it('gives each word to exactly one window, and fills none past its size', () => {
  const word = fc.record({
    text: fc.constantFrom('a', 'a', 'a', '\n'),
    tokens: fc.integer({ min: 1, max: MAX_WORD_TOKENS }),
  });
  const property = fc.property(fc.array(word, { maxLength: 600, size: 'max' }), (words: any) => {
    const treatments = words.flatMap(({ tokens }, at) => (tokens === 7 ? [{ firstWord: at, lastWord: at }] : []));
    const windows = planWindows(words, (at) => words[at].tokens, treatments);
    expect([0, ...windows.map(({ ownEnd }) => ownEnd)]).toEqual([
      ...windows.map(({ ownStart }) => ownStart),
      words.length,
    ]);
    for (const window of windows) {
      const read = Array.from({ length: windowLength(window) }, (_, at) => toText(window, at));
      expect(read.map((at) => toWindow(window, at))).toEqual([...read.keys()]);
      expect(read).toEqual(expect.arrayContaining([window.ownStart, window.ownEnd - 1]));
      expect(read.reduce((sum, at) => sum + words[at].tokens, 0)).toBeLessThanOrEqual(WINDOW_TOKENS);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});

it('finds the same nearest spans as a full sort', () => {
  const property = fc.property(fc.uniqueArray(fc.nat(500)), fc.nat(500), (starts, offset) => {
    const spans = starts.sort((a, b) => a - b).map((start) => ({ start, end: start + 1 }));
    const sorted = spans.toSorted((a, b) => Math.abs(a.start - offset) - Math.abs(b.start - offset));
    expect(new Set(nearest(spans, offset, 3))).toEqual(new Set(sorted.slice(0, 3)));
  });
  fc.assert(property, { seed: 3 });
});

it('never lets a span change its label midway, whatever each word prefers', () => {
  const rows = [
    { [beginTag(0)]: 0.6, [beginTag(1)]: 0.4 },
    { [insideTag(1)]: 0.9, [insideTag(0)]: 0.1 },
    { [OUTSIDE]: 1 },
  ];
  const scores = Float32Array.from(
    rows.flatMap((row) => Array.from({ length: TAG_COUNT }, (_, tag) => Math.log(row[tag] ?? 1e-9))),
  );
  expect(decodeTags({ tags: scores, ends: Float32Array.of(-5, 5, 0) }, () => true)).toEqual([
    { firstWord: 0, lastWord: 1, label: 1, confidence: expect.closeTo(0.65) },
  ]);
});

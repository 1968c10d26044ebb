import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { splitWords } from '../../src/domain/words.ts';
import { textOf } from '../../src/terminology/definitions.ts';
import { link, matchesIn, terminology } from './shipped.ts';

describe('matches', () => {
  it.each([
    ['on Effexor XR now', 'Effexor XR = venlafaxine (TREATMENT, TERM)'],
    ['my anxiety', 'anxiety = anxiety (DISEASE, TERM)'],
    ['so anxious', 'anxious = anxiety (SYMPTOM, TERM)'],
    ['PANIC ATTACKS', 'PANIC ATTACKS = panic attack (SYMPTOM, TERM)'],
    ['I couldn’t sleep', 'couldn’t sleep = insomnia (SYMPTOM, TERM)'],
    ['a pain in her chest', 'pain in her chest = chest pain (SYMPTOM, TERM)'],
    ['diarrhoea', 'diarrhoea = diarrhea (SYMPTOM, TERM)'],
    ['light-headed', 'light-headed = dizziness (SYMPTOM, TERM)'],
    ["St. John's wort", "St. John's wort = St. John's wort (TREATMENT, TERM)"],
    ['took sertaline', 'sertaline = sertraline (TREATMENT, MISSPELLED)'],
    ['kept vomittimng', 'vomittimng = vomiting (SYMPTOM, MISSPELLED)'],
    ['a long period', 'period = menstruation (FACTOR, COMMON)'],
  ])('in "%s"', (text, match) => expect(matchesIn(text)).toEqual([match]));

  it.each([
    'the gaps between us',
    'it aids me',
    'I did add it',
    'an impression',
    'approx ten',
    'constructor __proto__',
    '',
  ])('finds none in "%s"', (text) => expect(matchesIn(text)).toEqual([]));

  it('never reaches across a sentence or a line', () => {
    for (const text of ['my chest. Pain', 'my chest\npain', 'my chest - pain'])
      expect(matchesIn(text).join()).not.toContain('chest pain');
  });

  it('are in order, apart and the same each time, for any text', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('panic', 'attack', 'XR', 'Zoloft', '(', ')', 'PA', '-', '5', 'mg', '.'),
    );
    const texts = fc.array(fc.tuple(piece, fc.constantFrom(' ', ''))).map((pieces) => pieces.flat().join(''));
    const property = fc.property(texts, (text) => {
      const words = splitWords(text);
      const reading = terminology.read(text, words);
      const edges = reading.matches.flatMap(({ firstWord, lastWord }) => [firstWord, lastWord + 0.5]);
      expect([...edges, words.length]).toEqual([...edges, words.length].sort((a, b) => a - b));
      expect(terminology.read(text, words).matches).toEqual(reading.matches);
      for (const form of reading.shortForms()) expect(textOf(text, words, form)).not.toBe('');
      if (words.length > 0) expect(reading.link(0, words.length - 1, 'SYMPTOM').score).toBeLessThanOrEqual(1);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it.each(['a', 'aB', '(', 'a b (AB) ', 'no ', '9', 'xr '])('reads and links 200,000 characters of "%s"', (unit) => {
    expect(link(unit.repeat(200_000 / unit.length), 'TREATMENT').score).toBe(0);
  });
});

import { expect, it } from 'vitest';
import { readDate } from '../../src/import/dates.ts';

it.each([
  '2024-01-31',
  '2024-01-31T23:30:00-08:00',
  '2024/1/31 9:05',
  '20240131',
  '31/01/2024',
  '1/31/2024 11:00 PM',
  '31.01.2024',
  '31 Jan 2024',
  'January 31st, 2024',
  'Wed, 31 Jan 2024 10:00:00 GMT',
  '1706700000',
  '1706700000000',
])('reads %s', (written) => {
  expect(readDate(written)).toBe('2024-01-31');
});

it.each([
  ['01/02/2024', '2024-02-01', '2024-01-02'],
  ['01/02/24', '2024-02-01', '2024-01-02'],
  ['20-May-12', '2012-05-20', '2012-05-20'],
])('does not guess at %s', (written, dayFirst, monthFirst) => {
  expect(() => readDate(written)).toThrow('--date-order');
  expect([readDate(written, 'dmy'), readDate(written, 'mdy')]).toEqual([dayFirst, monthFirst]);
});

it.each(['2024-02-30', '2024-13-01', '45322', 'yesterday', '5 Smarch 2024', 'May 2024'])('refuses %s', (written) => {
  expect(() => readDate(written)).toThrow('The date cannot be read.');
});

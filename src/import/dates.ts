import type { DateOrder } from './options.ts';
import { badInput } from './row.ts';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');

// An optional weekday, three parts, and then perhaps a time.
const DATE =
  /^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?(\d{1,4}|[a-z]{3,9})([-/., ]+)(\d{1,2}|[a-z]{3,9})[-/., ]+(\d{1,4})(?:(?:t|,? (?:at )?)\d{1,2}[:.]\d.*)?$/;

const NOT_A_DATE = 'The date cannot be read. Write it as 2024-01-31, or leave dates out with --no-date-column.';
const AMBIGUOUS = 'The date could be read in two ways. Give the order with --date-order dmy or --date-order mdy.';

const isName = (part: string): boolean => /^[a-z]/.test(part);

function toIsoDate(year: string, month: string, day: string): string {
  const monthIndex = isName(month) ? MONTHS.findIndex((name) => name.startsWith(month)) : Number(month) - 1;
  // Two digits are read as POSIX does: 69 is 1969 and 68 is 2068.
  const fullYear = year.length === 2 ? Number(year) + (Number(year) < 69 ? 2000 : 1900) : Number(year);
  const date = new Date(Date.UTC(fullYear, monthIndex, Number(day)));
  if (!(fullYear >= 1000) || date.getUTCMonth() !== monthIndex || date.getUTCDate() !== Number(day))
    throw badInput(NOT_A_DATE);
  return date.toISOString().slice(0, 10);
}

function orderOf(first: string, separator: string, second: string, year: string): DateOrder | undefined {
  if (isName(first)) return 'mdy';
  if (year.length < 4) return undefined;
  if (isName(second) || Number(first) > 12 || Number(first) === Number(second)) return 'dmy';
  if (Number(second) > 12) return 'mdy';
  return separator.startsWith('.') ? 'dmy' : undefined;
}

/** The day as YYYY-MM-DD, as it was written: no time zone shifts it. */
export function readDate(written: string, order?: DateOrder): string {
  if (written.length > 80) throw badInput(NOT_A_DATE);
  const value = written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\d)(st|nd|rd|th)\b/, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const unixTime = /^(\d{9,10})(?:\d{3})?(?:\.\d+)?$/.exec(value);
  if (unixTime) return new Date(Number(unixTime[1]) * 1000).toISOString().slice(0, 10);

  const [, first, separator, second, third] = DATE.exec(value) ?? [];
  if (!first || !separator || !second || !third) throw badInput(NOT_A_DATE);
  if (/^\d{4}$/.test(first)) return toIsoDate(first, second, third);
  const shown = orderOf(first, separator, second, third);
  const chosen = isName(first) || isName(second) ? (shown ?? (order && 'dmy')) : (order ?? shown);
  if (!chosen) throw badInput(AMBIGUOUS);
  return chosen === 'dmy' ? toIsoDate(third, second, first) : toIsoDate(third, first, second);
}

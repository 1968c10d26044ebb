import type { QuantityFragment } from '../api/generated/operations.ts';

const NUMBER = new Intl.NumberFormat('en', { maximumSignificantDigits: 15 });
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const formatNumber = (value: number): string => NUMBER.format(value);
export const formatPercent = (share: number): string => `${Math.round(share * 100)}%`;
export const formatDay = (date: string): string => DAY.format(new Date(date));
export const formatMoment = (date: string): string => MOMENT.format(new Date(date));

export const counted = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

/** The UCUM units that do not read well with their brackets dropped. */
const UNIT_NAMES = new Map([
  ['ug', 'mcg'],
  ['{tbl}', 'tablet'],
  ['[drp]', 'drop'],
  ['[tsp_us]', 'tsp'],
  ['[tbs_us]', 'tbsp'],
]);

export function formatQuantity({ value, maxValue, unit }: QuantityFragment): string {
  const amount = [value, maxValue ?? []].flat().map(formatNumber).join('–');
  return `${amount} ${UNIT_NAMES.get(unit) ?? unit.replace(/[{}[\]]/g, '')}`;
}

export const keysOf = <Key extends string>(table: Readonly<Record<Key, unknown>>) => Object.keys(table) as Key[];

export const classes = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(' ');

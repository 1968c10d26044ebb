import { InvalidArgumentError } from 'commander';

export const numberBetween =
  (min: number, max: number, { whole = true } = {}) =>
  (written: string): number => {
    const value = written.trim() === '' ? NaN : Number(written);
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Expected a ${whole ? 'whole ' : ''}number from ${min} to ${max}.`);
  };

/** One of an enum's values, in any letter case. */
export const oneOf =
  <Value extends string>(values: readonly Value[]) =>
  (written: string): Value => {
    const value = values.find((it) => it.toLowerCase() === written.toLowerCase());
    if (value) return value;
    throw new InvalidArgumentError(`Expected one of ${values.join(', ').toLowerCase()}.`);
  };

/** Values given with commas, or by repeating the option. */
export const listOf =
  <Value>(parse: (written: string) => Value) =>
  (written: string, earlier: Value[] = []): Value[] => [
    ...earlier,
    ...written.split(',').map((it) => parse(it.trim())),
  ];

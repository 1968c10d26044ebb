/** A map from each of the space-separated spellings to their value. */
export const table = <Value>(entries: readonly (readonly [string, Value])[]) =>
  new Map(entries.flatMap(([spellings, value]) => spellings.split(' ').map((word) => [word, value] as const)));

// The values are UCUM codes.
export const DOSE_UNITS = table([
  ['mg mgm milligram miligram milligramme', 'mg'],
  ['mcg ug μg microgram', 'ug'],
  ['g gm gram', 'g'],
  ['ml cc milliliter millilitre', 'mL'],
  ['iu', '[IU]'],
  ['unit', 'U'],
  ['meq', 'meq'],
  ['%', '%'],
  ['tablet tab pill', '{tbl}'],
  ['capsule cap', '{capsule}'],
  ['puff', '{puff}'],
  ['spray', '{spray}'],
  ['drop', '[drp]'],
  ['teaspoon tsp', '[tsp_us]'],
  ['tablespoon tbsp', '[tbs_us]'],
  ['cup', '{cup}'],
]);
export const TIME_UNITS = table([
  ['second sec', 's'],
  ['minute min', 'min'],
  ['hour hr h', 'h'],
  ['day night d', 'd'],
  ['week wk', 'wk'],
  ['month mo mth', 'mo'],
  ['year yr', 'a'],
]);

/** The short forms that are units, with their names. */
export const UNIT_SYMBOLS: ReadonlyMap<string, string> = table([
  ['mg mgs', 'milligram'],
  ['mcg ug μg', 'microgram'],
  ['g', 'gram'],
  ['kg', 'kilogram'],
  ['lb lbs', 'pound'],
  ['ml', 'milliliter'],
  ['dl', 'deciliter'],
  ['iu', 'international unit'],
  ['meq', 'milliequivalent'],
  ['mmol', 'millimole'],
  ['mmhg', 'millimeter of mercury'],
  ['mm', 'millimeter'],
  ['cm', 'centimeter'],
  ['mi', 'mile'],
  ['ms', 'millisecond'],
  ['hr hrs', 'hour'],
  ['bpm', 'beats a minute'],
]);

const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/--no-(\w+)-column/g, '“None” as the $1 column'],
  [/--(\w+)-column/g, 'the “$1 column” field'],
  [/--date-order dmy or --date-order mdy/, 'the “date order” field'],
  [/--(encoding|sheet)/g, 'the “$1” field'],
  [/ Give --input-format\./, ''],
];

/** The file readers' messages point to the command line's options. Here they point to the form's fields. */
export const inFormWords = (message: string): string =>
  REWORDINGS.reduce((reworded, [option, field]) => reworded.replace(option, field), message);

import type { Quantity, SpanKind } from '../domain/relation.ts';
import { DOSE_UNITS, table, TIME_UNITS } from './units.ts';

const TIME_MULTIPLES = table([
  ['fortnight', '2 wk'],
  ['decade', '10 a'],
]);

const ONES =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const TIME = [...TIME_UNITS.keys()].join('|');
const NUMBER = String.raw`\d+(?:\.\d+)?`;
const TIMES_A_DAY = table([
  ['qd daily nightly qhs qam', 1],
  ['bid', 2],
  ['tid', 3],
  ['qid', 4],
]);

type Rewrite = readonly [RegExp, (...groups: string[]) => string | number];

// Each step turns one way of writing a number into digits, so that one small grammar reads the result.
const REWRITES: readonly Rewrite[] = [
  [/(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])/g, (whole) => whole.replaceAll(',', '')],
  [/(?<![\d.,])(\d+),(\d{1,2})(?![\d,])/g, (_, whole, part) => `${whole}.${part}`],
  [/(?<![\da-z.])\.(?=\d)/g, () => '0.'],
  [/(?<=[a-z])-(?=[a-z])|(?<=\d)-(?=[a-z])|(?<=\d)(?=[a-zμ%])|['’]|(?<=[a-z])\.(?!\d)/g, () => ' '],
  [/\s+/g, () => ' '],
  [/\bx(?=\d)/g, () => 'x '],
  [/\b(?:thru|through)\b/g, () => 'to'],
  [/\b(\d+) (?:st|nd|rd|th)\b/g, (_, number) => number],
  [new RegExp(`\\b(${ORDINALS.join('|')}) (?=(?:${TIME})\\b)`, 'g'), (_, word) => `${ORDINALS.indexOf(word) + 1} `],
  [
    new RegExp(`\\b(${TENS.join('|')})(?: (${ONES.slice(0, 9).join('|')}))?\\b`, 'g'),
    (_, tens, ones) => 10 * TENS.indexOf(tens) + 20 + ONES.indexOf(ones) + 1,
  ],
  [new RegExp(`\\b(?:${ONES.join('|')})\\b`, 'g'), (word) => ONES.indexOf(word) + 1],
  [/\b(a|[1-9]) hundred(?: (?:and )?(\d\d?)\b)?/g, (_, count, rest) => (Number(count) || 1) * 100 + Number(rest ?? 0)],
  [/\b(?:a )?couple(?: of)?\b/g, () => 2],
  [/\b(?:(?:a|1) )?(half|quarter)\b/g, (_, part) => (part === 'half' ? '1/2' : '1/4')],
  [
    /(?<![\d./])([13])\/([24])(?![\d./])(?: of)?(?: an?\b)?/g,
    (whole, above, below) => (above < below ? Number(above) / Number(below) : whole),
  ],
  [/\ban?\b/g, () => 1],
  [/(?<![\d.])(\d+) (?:and |& )?(0\.(?:5|25|75))(?!\d)/g, (_, whole, part) => Number(whole) + Number(part)],
  [/(?<![\d.])(\d+) ([a-z]+) (?:and|&) 0\.5(?=$| (?:ago|now|later|in)$)/g, (_, whole, unit) => `${whole}.5 ${unit}`],
  [/\b1 (day|week|month|year|hour) or 2\b/g, (_, unit) => `1-2 ${unit}`],
  [
    /(?<![\d.])(\d+) (fortnight|decade)s?\b/g,
    (_, count, word) =>
      TIME_MULTIPLES.get(word)!
        .replace(/\d+/, (size) => String(Number(size) * Number(count)))
        .replace(/a$/, 'yr'),
  ],
];

const LEADING =
  'for|x|like|maybe|probably|exactly|from|about|around|approximately|approx|roughly|almost|nearly|just|only|the|my|past|last|first|after|within|in|on|by|at|~';
const TRAILING = 'now|ago|later|in|or so|straight|total|each|dose|so far';
const PADDING = new RegExp(`^(?:(?:${LEADING})(?: |(?<=~)))+|(?: (?:${TRAILING}))+$`, 'g');
const AMOUNT = new RegExp(
  `^(${NUMBER})(?: ?([a-zμ]+)?? ?(?:-|–|to|or) ?(${NUMBER}))? ([a-zμ%]+)(?: ?/ ?([a-z]+))?(?: s)?$`,
);
const NUMBERED_PERIOD = /^(day|night|week|month|year)s? #?(\d+(?: ?(?:-|–|to) ?\d+)?)$/;
const UNITS_OF_A_STRENGTH = /^([1-9]|0\.25|0\.5|1\.5) ([\d.]+ [a-z]+) (?:tab|tablet|pill|cap|capsule)s?$/;
// One country's thousands mark is another's decimal point.
const AMBIGUOUS_MARK = /(?<![\d.])[1-9]\d{0,2}\.\d00(?!\d)/;
const LONGEST = 80;

function inDigits(text: string): string {
  const plain = text.replace(/[¼½¾]/g, ' $&').normalize('NFKC').toLowerCase().replaceAll('⁄', '/');
  const rewritten = REWRITES.reduce(
    (done, [pattern, rewrite]) => done.replace(pattern, (...groups) => String(rewrite(...groups))),
    plain,
  );
  return rewritten.trim().replace(PADDING, '');
}

const unitIn = (units: ReadonlyMap<string, string>, word: string) =>
  units.get(word) ?? units.get(word.replace(/s$/, ''));

function readAmount(text: string, units: ReadonlyMap<string, string>): Quantity | null {
  const [, low, lowUnit, high, written, per] = AMOUNT.exec(text) ?? [];
  const unit = written && unitIn(units, written);
  if (!unit || (lowUnit && unitIn(units, lowUnit) !== unit)) return null;
  const perUnit =
    per && units === DOSE_UNITS ? (per === 'kg' ? per : (unitIn(TIME_UNITS, per) ?? unitIn(units, per))) : undefined;
  // "100 to 50 mg" is a change of dose, not a range.
  if ((per && !perUnit) || (high && Number(high) <= Number(low))) return null;
  return { value: Number(low), maxValue: high ? Number(high) : null, unit: perUnit ? `${unit}/${perUnit}` : unit };
}

/** "Half a 10 mg tablet" is 5 mg. */
function readDose(text: string): Quantity | null {
  const [, count = 1, strength = text] = UNITS_OF_A_STRENGTH.exec(text) ?? [];
  const amount = readAmount(strength, DOSE_UNITS);
  return amount && { ...amount, value: amount.value * Number(count) };
}

function readFrequency(text: string): Quantity | null {
  const hours = Number(/^(?:every |q ?)(\d+) (?:h|hrs?|hours?)$/.exec(text)?.[1]);
  if (24 % hours === 0) return { value: 24 / hours, maxValue: null, unit: '/d' };
  if (/^(?:weekly|every week)$/.test(text)) return { value: 1, maxValue: null, unit: '/wk' };
  const named = TIMES_A_DAY.get(text.replace(/^every (?:day|night|morning|evening)$/, 'daily').replaceAll(' ', ''));
  if (named) return { value: named, maxValue: null, unit: '/d' };
  const counted = text
    .replace(/\bonce\b/, '1 times')
    .replace(/\btwice\b/, '2 times')
    .replace(/ daily$/, ' per day');
  const [, count, period] =
    /^(\d+(?: ?(?:-|to|or) ?\d+)?) (?:times?|x) ?(?:1 |per |\/ ?)?([a-z]+)$/.exec(counted) ?? [];
  const amount = count ? readAmount(`${count} ${period}`, TIME_UNITS) : null;
  return amount && { ...amount, unit: `/${amount.unit}` };
}

/** The value and UCUM unit of a qualifier. Null where it is vague ("a few days"), a bound ("over a year") or not one amount. */
export function parseQuantity(text: string, kind: SpanKind): Quantity | null {
  if (kind === 'SEVERITY' || text.length > LONGEST || AMBIGUOUS_MARK.test(text)) return null;
  const digits = inDigits(text);
  if (kind === 'DOSE') return /\b(?:first|last)\b/i.test(text) ? null : readDose(digits);
  if (kind === 'FREQUENCY') return readFrequency(digits);
  return readAmount(digits.replace(NUMBERED_PERIOD, '$2 $1'), TIME_UNITS);
}

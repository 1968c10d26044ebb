import type { Dosage, DosageDoseAndRate, Quantity as FhirQuantity, TimingRepeat } from 'fhir/r4';
import type { ContextQualifier, Quantity } from '../../domain/relation.ts';
import { describeQualifier } from '../tables/context-columns.ts';
import { fhirString } from './codes.ts';

const PER_TIME = /\/(s|min|h|d|wk|mo|a)$/;
const AS_NEEDED = /\b(?:(?:as|when|if) (?:needed|required)|prn)\b/i;
const MAX_INTEGER = 2 ** 31 - 1;

const ucum = (value: number, unit: string): FhirQuantity => ({
  value,
  unit,
  system: 'http://unitsofmeasure.org',
  code: unit,
});

function doseAndRate({ value, maxValue, unit }: Quantity): DosageDoseAndRate {
  const low = ucum(value, unit);
  const range = maxValue === null ? undefined : { low, high: ucum(maxValue, unit) };
  if (PER_TIME.test(unit)) return range ? { rateRange: range } : { rateQuantity: low };
  return range ? { doseRange: range } : { doseQuantity: low };
}

function repeatOf({ value, maxValue, unit }: Quantity): TimingRepeat | undefined {
  const periodUnit = PER_TIME.exec(unit)?.[1] as TimingRepeat['periodUnit'];
  const isCount = (count: number) => Number.isInteger(count) && count > 0 && count <= MAX_INTEGER;
  if (!periodUnit || !isCount(value) || !isCount(maxValue ?? 1)) return undefined;
  return { frequency: value, frequencyMax: maxValue ?? undefined, period: 1, periodUnit };
}

function dosageOf(qualifiers: readonly ContextQualifier[]): Dosage[] {
  const amountOf = (wanted: string) => qualifiers.find(({ kind }) => kind === wanted)?.quantity;
  const [dose, frequency] = [amountOf('DOSE'), amountOf('FREQUENCY')];
  const repeat = frequency && repeatOf(frequency);
  const text = fhirString(qualifiers.map((it) => it.text || describeQualifier(it)).join(' '));
  if (!text) return [];
  return [
    {
      text,
      timing: repeat ? { repeat } : undefined,
      asNeededBoolean: AS_NEEDED.test(text) || undefined,
      doseAndRate: dose ? [doseAndRate(dose)] : undefined,
    },
  ];
}

/** A dose and a frequency are joined only where the text has no other of either: a wrong pair is a wrong regimen. */
export function dosagesOf(qualifiers: readonly ContextQualifier[]): Dosage[] {
  const [doses = [], frequencies = []] = ['DOSE', 'FREQUENCY'].map((wanted) => [
    ...new Map(qualifiers.filter(({ kind }) => kind === wanted).map((it) => [describeQualifier(it), it])).values(),
  ]);
  const all = [...doses, ...frequencies];
  return doses.length > 1 || frequencies.length > 1 ? all.flatMap((it) => dosageOf([it])) : dosageOf(all);
}

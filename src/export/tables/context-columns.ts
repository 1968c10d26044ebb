import { CONCEPT_KINDS, type ContextQualifier, type Relation, SPAN_KINDS } from '../../domain/relation.ts';

/** Each end has columns of its own, so that two drugs' doses never share a cell. */
export const CONTEXT_COLUMNS = [
  ...['SUBJECT', 'OBJECT'].flatMap((end) => SPAN_KINDS.map((kind) => `${end}_${kind}`)),
  ...CONCEPT_KINDS.map((kind) => `context_${kind}`),
].map((name) => name.toLowerCase());

const columnOf = ({ kind, appliesTo, concept }: ContextQualifier) =>
  `${concept ? 'context' : appliesTo}_${kind}`.toLowerCase();

/** A third concept by its name, an amount normalised, and anything else in the writer's words. */
export function describeQualifier({ text, concept, outcome, quantity }: ContextQualifier): string {
  if (concept) return outcome ? `${concept.name} (${outcome})` : concept.name;
  if (!quantity) return text;
  return `${quantity.value}${quantity.maxValue === null ? '' : `-${quantity.maxValue}`} ${quantity.unit}`;
}

/** Several values in one cell, as KGX and Neo4j's `--array-delimiter` read them. */
export const listCell = (values: readonly string[]): string =>
  [...new Set(values)]
    .filter(Boolean)
    .map((value) => value.replaceAll('|', '/'))
    .join('|');

export function contextCells({ context }: Relation): string[] {
  const values = CONTEXT_COLUMNS.map((): string[] => []);
  for (const qualifier of context)
    values[CONTEXT_COLUMNS.indexOf(columnOf(qualifier))]!.push(describeQualifier(qualifier));
  return values.map(listCell);
}

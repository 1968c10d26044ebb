import { CONCEPT_KINDS, type ContextQualifier, type Relation, SPAN_KINDS } from '../../domain/relation.ts';

const KINDS = [...SPAN_KINDS, ...CONCEPT_KINDS];

export const CONTEXT_COLUMNS = KINDS.map((kind) => `context_${kind.toLowerCase()}`);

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

export const contextCells = ({ context }: Relation): string[] =>
  KINDS.map((kind) => listCell(context.filter((qualifier) => qualifier.kind === kind).map(describeQualifier)));

import { AnamnesisError } from '../domain/errors.ts';
import { PREDICATES, SIGNATURES, type Predicate } from '../domain/relation.ts';
import type { CollectionKey } from '../graph/partitions.ts';
import type { ConceptSet, StatementQuery } from '../graph/queries/statement-query.ts';
import { labelHash } from '../graph/snapshot/facts.ts';
import type { Context } from './context.ts';
import type { StatementFilter } from './generated/resolvers.ts';

const MAX_CONTEXT_FILTERS = 10;

export interface StatementArguments {
  readonly subject?: string | null | undefined;
  readonly predicate?: Predicate | null | undefined;
  readonly object?: string | null | undefined;
  readonly filter?: StatementFilter | null | undefined;
}

type Maybe<T> = T | null | undefined;

const ifGiven = <T, U>(value: Maybe<T>, read: (value: T) => U): U | undefined =>
  value === null || value === undefined ? undefined : read(value);

/** Turns an id into the set of ids that it stands for. */
export async function conceptExpander({ services, tenant }: Context, includeDescendants: Maybe<boolean>) {
  const terminology = includeDescendants ? await services.terminology(tenant) : undefined;
  return (id: string): ConceptSet => new Set(terminology?.descendantIds(id)).add(id);
}

export async function readStatementQuery(
  context: Context,
  collection: CollectionKey,
  { subject, predicate, object, filter: given }: StatementArguments,
): Promise<StatementQuery> {
  const filter = given ?? {};
  if ((filter.context?.length ?? 0) > MAX_CONTEXT_FILTERS)
    throw new AnamnesisError('LIMIT_EXCEEDED', `A filter takes at most ${MAX_CONTEXT_FILTERS} pieces of context.`);
  const expand = await conceptExpander(context, filter.includeDescendants);
  const isWanted = (candidate: Predicate) =>
    (predicate ?? candidate) === candidate &&
    (filter.predicates?.includes(candidate) ?? true) &&
    (!filter.category || SIGNATURES[candidate].category === filter.category);

  return {
    subject: ifGiven(subject, expand),
    object: ifGiven(object, expand),
    eitherEnd: ifGiven(filter.concept, expand),
    predicates: PREDICATES.filter(isWanted),
    outcome: filter.outcome ?? undefined,
    experiencer: filter.experiencer ?? undefined,
    minConfidence: filter.minConfidence ?? undefined,
    since: ifGiven(filter.since, Date.parse),
    before: ifGiven(filter.before, Date.parse),
    source: ifGiven(filter.source, (source) => labelHash(collection, source)),
    author: ifGiven(filter.author, (author) => labelHash(collection, author)),
    context: filter.context?.map(({ kind, about, concept, outcome, quantity }) => ({
      kind: kind ?? undefined,
      about: ifGiven(about, expand),
      concept: ifGiven(concept, expand),
      outcome: outcome ?? undefined,
      quantity: ifGiven(quantity, ({ value, maxValue = null, unit }) => ({ value, maxValue, unit })),
    })),
  };
}

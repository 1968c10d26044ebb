import type { Experiencer } from '../../domain/mention.ts';
import type { ContextQualifier, Outcome, Predicate, Quantity } from '../../domain/relation.ts';
import type { Stance } from '../snapshot/facts.ts';

/** A concept's id, with those of its descendants where they are wanted. */
export type ConceptSet = ReadonlySet<string>;

export interface ContextQuery {
  readonly kind?: ContextQualifier['kind'] | undefined;
  readonly about?: ConceptSet | undefined;
  readonly concept?: ConceptSet | undefined;
  readonly outcome?: Outcome | undefined;
  readonly quantity?: Quantity | undefined;
}

/** All that is given must hold. A predicate with no direction matches `subject` and `object` either way round. */
export interface StatementQuery {
  readonly subject?: ConceptSet | undefined;
  readonly object?: ConceptSet | undefined;
  readonly eitherEnd?: ConceptSet | undefined;
  readonly predicates?: readonly Predicate[] | undefined;
  readonly stance?: Stance | undefined;
  readonly outcome?: Outcome | undefined;
  readonly experiencer?: Experiencer | undefined;
  readonly minConfidence?: number | undefined;
  /** Milliseconds since 1970, like `before`. */
  readonly since?: number | undefined;
  readonly before?: number | undefined;
  /** A `labelHash`, like `author`. */
  readonly source?: number | undefined;
  readonly author?: number | undefined;
  readonly context?: readonly ContextQuery[] | undefined;
}

/** Equal for equal queries. */
export const queryKey = (...parts: readonly unknown[]): string =>
  JSON.stringify(parts, (_, value: unknown) => (value instanceof Set ? [...value] : value));

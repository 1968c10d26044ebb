import type { MentionType } from './concept.ts';
import type { Span } from './mention.ts';
import type { Outcome, Predicate, SpanKind } from './relation.ts';

/** A text with its right answers. Mentions of one thing share an `entity`, such as T1. */
export interface LabelledPost {
  readonly id: string;
  readonly text: string;
  readonly mentions: readonly LabelledMention[];
  readonly qualifiers: readonly LabelledQualifier[];
  readonly relations: readonly LabelledRelation[];
  /** The standard name of each entity whose mentions do not give it. */
  readonly names: Readonly<Record<string, string>>;
}

export interface LabelledMention extends Span {
  readonly type: MentionType;
  readonly entity: string;
  readonly negated?: boolean;
  readonly uncertain?: boolean;
  readonly other?: boolean;
}

export interface LabelledQualifier extends Span {
  readonly kind: SpanKind;
  readonly entity: string;
}

export interface LabelledRelation {
  readonly subject: string;
  readonly predicate: Predicate;
  readonly object: string;
  readonly outcome?: Outcome;
  readonly negated?: boolean;
  readonly uncertain?: boolean;
}

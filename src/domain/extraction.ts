import type { Mention } from './mention.ts';
import type { Relation } from './relation.ts';

export const STRATEGIES = ['NEURAL', 'DICTIONARY', 'UNION', 'ADAPTIVE'] as const;
export type Strategy = (typeof STRATEGIES)[number];

export const DEFAULT_STRATEGY: Strategy = 'ADAPTIVE';
export const DEFAULT_THRESHOLD = 0.4;

export interface ExtractOptions {
  readonly strategy?: Strategy;
  /** Relations less likely than this, from 0 to 1, are rejected. */
  readonly threshold?: number;
  readonly includeRejected?: boolean;
}

export interface Extraction {
  readonly modelVersion: string;
  /** In the order of the text. */
  readonly mentions: readonly Mention[];
  readonly relations: readonly Relation[];
  /** Candidates under the threshold. Empty unless they were asked for. */
  readonly rejectedRelations: readonly Relation[];
}

export interface Extractor {
  readonly modelVersion: string;
  extract(text: string, options?: ExtractOptions): Promise<Extraction>;
}

import { MENTION_TYPES } from '../domain/concept.ts';
import { canRelate, type Outcome, type Predicate, PREDICATES, SIGNATURES } from '../domain/relation.ts';
import { EVIDENCE_WIDTH, type PairTable } from './networks.ts';
import { OUTCOME_CLASSES, PAIR } from './pair-scores.ts';
import type { FoundMention } from './things.ts';

/** A relation between two things that the relater proposes and the validator has yet to judge. */
export interface Candidate {
  /** The same for the same relation, in whichever window it is found. */
  readonly key: string;
  readonly predicate: Predicate;
  /** The pair of mentions that is its best evidence. */
  readonly subject: FoundMention;
  readonly object: FoundMention;
  readonly evidence: Float32Array;
  readonly logits: { readonly holds: number; readonly negated: number; readonly uncertain: number };
  readonly outcome: Outcome | null;
}

/** Two mentions, and their row in the relater's table. */
export interface MentionPair {
  readonly subject: FoundMention;
  readonly object: FoundMention;
  readonly row: number;
}

// A probability of about 0.05: anything less is not worth the validator's time.
const LEAST_LOGIT = -3;

const POSSIBLE = new Map(
  MENTION_TYPES.map((subject) => [
    subject,
    new Map(
      MENTION_TYPES.map((object) => [object, PREDICATES.filter((predicate) => canRelate(subject, predicate, object))]),
    ),
  ]),
);

function likeliestOutcome(pairs: readonly MentionPair[], scores: Float32Array): Outcome | null {
  const odds = OUTCOME_CLASSES.map((_, at) =>
    pairs.reduce((sum, { row }) => sum + Math.exp(scores[row * PAIR.width + PAIR.outcome + at]!), 0),
  );
  return OUTCOME_CLASSES[odds.indexOf(Math.max(...odds))] ?? null;
}

/** Sums the odds of the mention pairs of two things, as training does. */
function pool(pairs: readonly MentionPair[], predicate: Predicate, table: PairTable): Candidate | undefined {
  const column = PREDICATES.indexOf(predicate);
  let [best, bestOdds, total, negated, uncertain] = [pairs[0]!, 0, 0, 0, 0];
  for (const pair of pairs) {
    const at = pair.row * PAIR.width + column;
    const odds = Math.exp(table.pairs[at + PAIR.holds]!);
    total += odds;
    negated += odds * table.pairs[at + PAIR.negated]!;
    uncertain += odds * table.pairs[at + PAIR.uncertain]!;
    if (odds > bestOdds) [best, bestOdds] = [pair, odds];
  }
  if (Math.log(total) < LEAST_LOGIT) return undefined;
  const { subject, object, row } = best;
  return {
    key: `${subject.thing.id} ${predicate} ${object.thing.id} ${object.experiencer}`,
    predicate,
    subject,
    object,
    evidence: table.evidence.slice(row * EVIDENCE_WIDTH, (row + 1) * EVIDENCE_WIDTH),
    logits: { holds: Math.log(total), negated: negated / total, uncertain: uncertain / total },
    outcome: predicate === 'TREATS' ? likeliestOutcome(pairs, table.pairs) : null,
  };
}

export function poolCandidates(pairs: readonly MentionPair[], table: PairTable): Candidate[] {
  // What a relative takes a drug for is another relation than what the writer takes it for.
  const groups = new Map<string, MentionPair[]>();
  for (const pair of pairs) {
    const { subject, object } = pair;
    const key = `${subject.thing.id} ${subject.type} ${object.thing.id} ${object.type} ${object.experiencer}`;
    if (!groups.get(key)?.push(pair)) groups.set(key, [pair]);
  }
  const candidates: Candidate[] = [];
  for (const group of groups.values()) {
    const { subject, object } = group[0]!;
    for (const predicate of POSSIBLE.get(subject.type)!.get(object.type)!) {
      const candidate =
        (SIGNATURES[predicate].directed || subject.thing.id < object.thing.id) && pool(group, predicate, table);
      if (candidate) candidates.push(candidate);
    }
  }
  return candidates;
}

import { PREDICATES } from '../domain/relation.ts';
import type { Candidate } from './candidates.ts';
import { sigmoid } from './pair-scores.ts';

/** The probability that each candidate is right. */
export type Validator = (text: string, candidates: readonly Candidate[]) => Promise<readonly number[]>;

const clipped = (logit: number): number => Math.max(-8, Math.min(8, logit)) / 4;
const oddsOf = (probability: number): number => clipped(Math.log(probability / (1 - probability)));

/** The two greatest logits for each key, so that a candidate can be set against the best of the others. */
function rivals(candidates: readonly Candidate[], keyOf: (candidate: Candidate) => string | undefined) {
  const best = new Map<string | undefined, Candidate[]>();
  for (const candidate of candidates) {
    const key = keyOf(candidate);
    best.set(key, [...(best.get(key) ?? []), candidate].sort((a, b) => b.logits.holds - a.logits.holds).slice(0, 2));
  }
  return (key: string, self: Candidate): number => {
    const rival = best.get(key)?.find((other) => other !== self);
    return rival ? sigmoid(rival.logits.holds) : 0;
  };
}

/** For each candidate: its scores, its two mentions, its context and rivals, and the relater's state for its evidence. */
export function validatorInputs(candidates: readonly Candidate[]): number[][] {
  const ofPair = rivals(candidates, ({ subject, object }) => `${subject.thing.id} ${object.thing.id}`);
  const ofSubject = rivals(candidates, ({ subject, predicate }) => `${subject.thing.id} ${predicate}`);
  const ofObject = rivals(candidates, ({ object, predicate }) => `${object.thing.id} ${predicate}`);
  return candidates.map((candidate) => {
    const { subject, predicate, object, logits, outcome, evidence } = candidate;
    const [from, to] = [subject.thing.id, object.thing.id];
    const ends = [subject, object].flatMap(({ confidence, link, thing, type, negated, uncertain }) => [
      oddsOf(confidence),
      confidence,
      link.score,
      Math.min(thing.mentionCount, 3) / 3,
      Math.min(thing.qualifiers.size, 3) / 3,
      Number(type === 'FACTOR'),
      Number(negated !== logits.negated > 0),
      Number(uncertain),
    ]);
    return [
      1,
      clipped(logits.holds),
      sigmoid(logits.holds),
      sigmoid(-Math.abs(logits.negated)),
      sigmoid(logits.negated),
      sigmoid(logits.uncertain),
      Number(outcome !== null),
      Number(subject.experiencer !== object.experiencer),
      Math.log1p(Math.min(1000, Math.abs(subject.start - object.start))) / 5,
      ...ends,
      ofPair(`${from} ${to}`, candidate),
      ofPair(`${to} ${from}`, candidate),
      ...[predicate, 'TREATS', 'FOLLOWED_BY', 'COMBINED_WITH'].map((other) => ofSubject(`${from} ${other}`, candidate)),
      ...[predicate, 'TREATS', 'CAUSES', 'HAS_SYMPTOM'].map((other) => ofObject(`${to} ${other}`, candidate)),
      ...PREDICATES.map((other) => Number(other === predicate)),
      ...evidence,
    ];
  });
}

/** The default validator: a logistic head over `validatorInputs`, which costs no further encoder pass. */
export function headValidator(weights: readonly number[]): Validator {
  return async (_text, candidates) =>
    validatorInputs(candidates).map((inputs) =>
      sigmoid(inputs.reduce((sum, value, at) => sum + value * weights[at]!, 0)),
    );
}

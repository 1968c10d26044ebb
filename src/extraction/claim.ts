import type { Span } from '../domain/mention.ts';
import type { Outcome, Predicate } from '../domain/relation.ts';
import type { Candidate } from './candidates.ts';
import { byStart, nearest } from './sorted.ts';
import type { FoundMention } from './things.ts';

/** Each predicate as stated, and as denied. */
const VERBS: Readonly<Record<Predicate, readonly [string, string]>> = {
  TREATS: ['was used for', 'was not used for'],
  PREVENTS: ['prevents', 'does not prevent'],
  CAUSES: ['caused', 'did not cause'],
  CAUSES_ON_STOPPING: ['withdrawal caused', 'withdrawal did not cause'],
  AFFECTS: ['worsened', 'did not worsen'],
  HAS_SYMPTOM: ['comes with', 'does not come with'],
  SUGGESTS: ['is a sign of', 'is not a sign of'],
  RISK_FACTOR_FOR: ['raises the risk of', 'does not raise the risk of'],
  ASSOCIATED_WITH: ['is related to', 'is not related to'],
  INTERACTS_WITH: ['interacts with', 'does not interact with'],
  COMBINED_WITH: ['was taken with', 'was not taken with'],
  FOLLOWED_BY: ['was tried before', 'was not tried before'],
};

const OUTCOME_VERBS: Readonly<Record<Outcome, string>> = {
  HELPED: 'helped with',
  HELPED_PARTLY: 'helped a little with',
  HELPED_TEMPORARILY: 'helped for a while with',
  FAILED: 'did not help with',
};

const EVIDENCE_MARGIN = 250;

/** A candidate as a sentence, each end with its nearest qualifier. */
export function claimOf(text: string, { subject, predicate, object, outcome, logits }: Candidate): string {
  const words = ({ start, end }: Span) => text.slice(start, end);
  const withQualifier = (end: FoundMention) =>
    [
      words(end),
      ...nearest([...end.thing.qualifiers].sort(byStart), end.start, 1).map((span) => `(${words(span)})`),
    ].join(' ');
  const verb = logits.negated > 0 ? VERBS[predicate][1] : outcome ? OUTCOME_VERBS[outcome] : VERBS[predicate][0];
  return `${withQualifier(subject)} ${verb} ${withQualifier(object)}.`;
}

/** The text around a candidate's two mentions. */
export function evidenceOf(text: string, { subject, object }: Candidate): string {
  const [first, second] = [subject, object]
    .sort(byStart)
    .map(({ start, end }) => ({ start: Math.max(0, start - EVIDENCE_MARGIN), end: end + EVIDENCE_MARGIN })) as [
    Span,
    Span,
  ];
  if (second.start <= first.end) return text.slice(first.start, second.end);
  return `${text.slice(first.start, first.end)} … ${text.slice(second.start, second.end)}`;
}

import type { RelationFragment } from '../api/generated/operations.ts';
import { formatPercent } from '../ui/format.ts';
import { CONTEXT_NAMES, OUTCOME_NAMES, verbOf } from '../ui/wording.ts';
import { flagNames } from './mention-mark.tsx';

export const RelationSentence = ({ relation }: { relation: RelationFragment }) => (
  <span className="relation-line">
    <span className="sentence">
      <b data-type={relation.subjectMention.type}>{relation.subject.name}</b> {verbOf(relation)}{' '}
      <b data-type={relation.objectMention.type}>{relation.object.name}</b>
    </span>{' '}
    <span className="confidence">{formatPercent(relation.confidence)} sure</span>
  </span>
);

export function RelationContext({ relation }: { relation: RelationFragment }) {
  const flags = flagNames(relation);
  if (flags.length + relation.context.length === 0) return null;
  return (
    <span className="context">
      {flags.map((flag) => (
        <span key={flag} className="chip flag">
          {flag}
        </span>
      ))}
      {relation.context.map(({ kind, text, concept, outcome }, index) => (
        <span key={index}>
          {CONTEXT_NAMES[kind]} <b>{concept?.name ?? text}</b>
          {outcome && ` (${OUTCOME_NAMES[outcome]})`}
        </span>
      ))}
    </span>
  );
}

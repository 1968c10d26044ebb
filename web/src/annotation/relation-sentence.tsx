import { Fragment } from 'react';
import type { ContextKind, RelationFragment } from '../api/generated/operations.ts';
import { formatPercent, keysOf } from '../ui/format.ts';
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

/** One kind of context, with each value once: a post may name its dose three times. */
function Context({ kind, context }: Pick<RelationFragment, 'context'> & { kind: ContextKind }) {
  const ofKind = context.filter((piece) => piece.kind === kind);
  const outcomes = new Map(ofKind.map(({ text, concept, outcome }) => [concept?.name ?? text, outcome]));
  if (outcomes.size === 0) return null;
  return (
    <span>
      {CONTEXT_NAMES[kind]}
      {[...outcomes].map(([name, outcome], index) => (
        <Fragment key={name}>
          {index > 0 && ','} <b>{name}</b>
          {outcome && ` (${OUTCOME_NAMES[outcome]})`}
        </Fragment>
      ))}
    </span>
  );
}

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
      {keysOf(CONTEXT_NAMES).map((kind) => (
        <Context key={kind} kind={kind} context={relation.context} />
      ))}
    </span>
  );
}

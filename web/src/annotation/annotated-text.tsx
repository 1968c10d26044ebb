import { useMemo } from 'react';
import type { MentionFragment, RelationFragment } from '../api/generated/operations.ts';
import { classes } from '../ui/format.ts';
import { CONTEXT_NAMES } from '../ui/wording.ts';
import { MentionMark } from './mention-mark.tsx';
import { segment, spanKey } from './segments.ts';

interface Props {
  readonly text: string;
  readonly mentions: readonly MentionFragment[];
  readonly relations: readonly RelationFragment[];
  readonly pointed: RelationFragment | undefined;
  readonly chosen: MentionFragment | undefined;
  readonly onChoose: (mention: MentionFragment) => void;
}

export function AnnotatedText({ text, mentions, relations, pointed, chosen, onChoose }: Props) {
  const segments = useMemo(
    () => segment({ start: 0, end: text.length }, [...mentions, ...relations.flatMap(({ context }) => context)]),
    [text, mentions, relations],
  );
  const lit = new Set(pointed ? [pointed.subjectMention, pointed.objectMention, ...pointed.context].map(spanKey) : []);

  return (
    <p className={classes('post annotated', pointed && 'pointing')} dir="auto">
      {segments.map(({ start, end, mark }) => {
        const words = text.slice(start, end);
        if (!mark) return words;
        const isLit = lit.has(spanKey(mark));
        return 'kind' in mark ? (
          <span key={start} className={classes('qualifier', isLit && 'lit')} title={CONTEXT_NAMES[mark.kind]}>
            {words}
          </span>
        ) : (
          <MentionMark
            key={start}
            mention={mark}
            words={words}
            lit={isLit}
            chosen={mark === chosen}
            onChoose={onChoose}
          />
        );
      })}
    </p>
  );
}

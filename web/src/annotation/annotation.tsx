import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { MentionFragment, RelationFragment } from '../api/generated/operations.ts';
import { counted } from '../ui/format.ts';
import { Panel } from '../ui/panel.tsx';
import { Empty } from '../ui/states.tsx';
import { AnnotatedText } from './annotated-text.tsx';
import { MentionCard } from './mention-card.tsx';
import { Legend } from './mention-mark.tsx';
import { RelationList } from './relation-list.tsx';

interface Props {
  readonly text: string;
  readonly mentions: readonly MentionFragment[];
  readonly relations: readonly RelationFragment[];
  readonly rejectedRelations?: readonly RelationFragment[];
  /** Where the text is stored, if it is. */
  readonly collection?: string;
  readonly actions?: ReactNode;
}

/** A choice among items, which lapses when its item is no longer among them. */
function useChoice<Item>(...lists: (readonly Item[])[]) {
  const [item, setItem] = useState<Item>();
  return [lists.some((list) => list.includes(item!)) ? item : undefined, setItem] as const;
}

/** A text beside what was found in it. */
export function Annotation({ text, mentions, relations, rejectedRelations = [], collection, actions }: Props) {
  const [chosen, setChosen] = useChoice(mentions);
  const [pointed, setPointed] = useChoice(relations, rejectedRelations);
  const [pinned, setPinned] = useChoice(relations, rejectedRelations);
  const list = { pinned, onPoint: setPointed, onPin: setPinned };

  // On a phone, or in a long text, the lit words may be off the screen.
  const column = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (pinned) column.current!.querySelector('.mention.lit')?.scrollIntoView({ block: 'nearest' });
  }, [pinned]);

  return (
    <div className="annotation">
      <div className="stack text-column" ref={column}>
        <Panel
          title="Text"
          hint={`${counted(mentions.length, 'mention')}. Choose one to see its codes.`}
          actions={actions}
        >
          <AnnotatedText {...{ text, mentions, relations, chosen }} pointed={pointed ?? pinned} onChoose={setChosen} />
          <Legend />
        </Panel>
        {chosen && (
          <MentionCard
            key={chosen.start}
            mention={chosen}
            collection={collection}
            onClose={() => setChosen(undefined)}
          />
        )}
      </div>
      <Panel
        title="Relations"
        hint={relations.length > 0 && `${relations.length} found, the surest first. Point at one to see its words.`}
      >
        {relations.length > 0 ? (
          <RelationList relations={relations} {...list} />
        ) : (
          <Empty title="No relations">The model found nothing here that links two concepts.</Empty>
        )}
        {rejectedRelations.length > 0 && (
          <details>
            <summary>{counted(rejectedRelations.length, 'candidate')} under the threshold</summary>
            <RelationList relations={rejectedRelations} {...list} />
          </details>
        )}
      </Panel>
    </div>
  );
}

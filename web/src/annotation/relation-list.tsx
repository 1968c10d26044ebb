import { memo, useState } from 'react';
import type { RelationFragment } from '../api/generated/operations.ts';
import { MoreButton } from '../ui/states.tsx';
import { RelationContext, RelationSentence } from './relation-sentence.tsx';

const PAGE_SIZE = 40;

interface Props {
  readonly relations: readonly RelationFragment[];
  readonly pinned: RelationFragment | undefined;
  readonly onPoint: (relation: RelationFragment | undefined) => void;
  readonly onPin: (relation: RelationFragment | undefined) => void;
}

export const RelationList = memo(({ relations, pinned, onPoint, onPin }: Props) => {
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <>
      <ul className="relations">
        {relations
          .toSorted((a, b) => b.confidence - a.confidence)
          .slice(0, shown)
          .map((relation, index) => (
            <li key={index}>
              <button
                type="button"
                className="relation"
                aria-pressed={relation === pinned}
                onPointerEnter={() => onPoint(relation)}
                onPointerLeave={() => onPoint(undefined)}
                onFocus={({ target }) => target.matches(':focus-visible') && onPoint(relation)}
                onBlur={() => onPoint(undefined)}
                onClick={() => onPin(relation === pinned ? undefined : relation)}
              >
                <RelationSentence relation={relation} />
                <RelationContext relation={relation} />
              </button>
            </li>
          ))}
      </ul>
      {relations.length > shown && <MoreButton onClick={() => setShown(shown + PAGE_SIZE)} />}
    </>
  );
});

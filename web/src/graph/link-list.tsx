import type { TypedConceptFragment } from '../api/generated/operations.ts';
import { claimOf } from '../evidence/claim.ts';
import { Count } from '../evidence/count.tsx';
import { VERBS } from '../ui/wording.ts';
import { useGraphSettings } from './settings.ts';
import type { Drawing } from './use-drawing.ts';

interface Props {
  readonly drawing: Drawing;
  readonly chosen: string | undefined;
  readonly onChoose: (id: string | undefined) => void;
}

/** The drawing in words, which is also the way through it by keyboard. */
export function LinkList({ drawing, chosen, onChoose }: Props) {
  const { context } = useGraphSettings();
  const links = [...drawing.links].filter(
    ([, { subject, object }]) => !chosen || [subject.id, object.id].includes(chosen),
  );
  const end = ({ id, name, types }: TypedConceptFragment) => (
    <button
      type="button"
      data-type={types[0]}
      aria-pressed={id === chosen}
      onClick={() => onChoose(id === chosen ? undefined : id)}
    >
      {name}
    </button>
  );
  return (
    <ol className="links" aria-label="Links">
      {links.map(([key, link]) => {
        const verb = VERBS[link.predicate].asserted;
        return (
          <li key={key} className="ranked-line">
            <span className="ranked-name">
              {end(link.subject)} {verb} {end(link.object)}
            </span>
            <Count
              count={link.documentCount}
              claim={claimOf(link, context)}
              of={`${link.subject.name} ${verb} ${link.object.name}`}
            />
          </li>
        );
      })}
    </ol>
  );
}

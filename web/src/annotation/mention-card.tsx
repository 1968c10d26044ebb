import { X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { ConceptDocument, type MentionFragment } from '../api/generated/operations.ts';
import { useApi } from '../api/hooks.ts';
import { ConceptFacts } from '../concept/concept-facts.tsx';
import { to } from '../routing/addresses.ts';
import { formatPercent } from '../ui/format.ts';
import { Panel } from '../ui/panel.tsx';
import { Loaded } from '../ui/states.tsx';
import { TYPE_NAMES } from '../ui/wording.ts';
import { flagNames } from './mention-mark.tsx';

interface Props {
  readonly mention: MentionFragment;
  readonly collection: string | undefined;
  readonly onClose: () => void;
}

/** What a mention means. Choosing a parent walks up the terminology. */
export function MentionCard({ mention, collection, onClose }: Props) {
  const [{ id, name }, setConcept] = useState(mention.concept);
  const query = useApi(ConceptDocument, { id, collection });
  const reading = [TYPE_NAMES[mention.type], ...flagNames(mention), `${formatPercent(mention.confidence)} sure`];

  const card = useRef<HTMLDivElement>(null);
  useEffect(() => void card.current!.scrollIntoView({ block: 'nearest' }), [query.data]);

  return (
    <div ref={card} aria-live="polite">
      <Panel
        title={name}
        hint={id === mention.concept.id ? reading.join(' · ') : `Broader than ${mention.concept.name}`}
        actions={
          <>
            {collection && (
              <a className="button small" href={to.concept(collection, id)}>
                Open its page
              </a>
            )}
            <button type="button" className="button quiet icon" aria-label="Close" onClick={onClose}>
              <X />
            </button>
          </>
        }
      >
        <Loaded query={query}>{({ concept }) => <ConceptFacts concept={concept} onParent={setConcept} />}</Loaded>
      </Panel>
    </div>
  );
}

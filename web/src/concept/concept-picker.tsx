import { Search, X } from 'lucide-react';
import { type KeyboardEvent, useId, useState } from 'react';
import { MentionedConceptsDocument, type MentionType } from '../api/generated/operations.ts';
import { useApi } from '../api/hooks.ts';
import { counted } from '../ui/format.ts';
import { TypeIcon } from '../ui/type-icon.tsx';
import { useSettled } from '../ui/use-settled.ts';
import { useConceptName } from './use-concept-name.ts';

interface Props {
  readonly collection: string;
  readonly label: string;
  readonly placeholder: string;
  readonly type?: MentionType;
  /** The concept that is picked, where the field keeps one. */
  readonly value?: string;
  readonly onPick: (id: string) => void;
  readonly onClear?: () => void;
}

/** An ARIA combobox over the concepts that a collection mentions. */
export function ConceptPicker({ collection, label, placeholder, type, value, onPick, onClear }: Props) {
  const id = useId();
  const name = useConceptName(collection, value);
  const [typed, setTyped] = useState<string>();
  const [active, setActive] = useState(0);
  const isOpen = typed !== undefined;
  const words = typed?.trim() || undefined;
  const search = useSettled(words, 150);
  const query = useApi(MentionedConceptsDocument, { collection, type, search }, { enabled: isOpen });
  // The matches of earlier words must not be picked by a quick Enter.
  const matches = isOpen && search === words ? query.data?.mentionedConcepts.nodes : undefined;
  const options = matches ?? [];

  function open(text: string) {
    setTyped(text);
    setActive(0);
  }
  function pick(concept: string) {
    setTyped(undefined);
    onPick(concept);
  }
  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && !isOpen) open('');
    else if (step) setActive((active + step + options.length) % options.length || 0);
    else if (event.key === 'Enter' && options[active]) pick(options[active].concept.id);
    else if (event.key === 'Escape') setTyped(undefined);
    else return;
    event.preventDefault();
  }

  return (
    <div className="field picker">
      <label htmlFor={id}>{label}</label>
      <div className="picker-box">
        <Search />
        <input
          id={id}
          role="combobox"
          aria-autocomplete="list"
          aria-expanded={options.length > 0}
          aria-controls={`${id}-options`}
          aria-activedescendant={options[active] && `${id}-${active}`}
          autoComplete="off"
          spellCheck={false}
          placeholder={name ?? placeholder}
          value={typed ?? name ?? ''}
          onFocus={({ target }) => target.select()}
          onClick={() => isOpen || open('')}
          onChange={({ target }) => open(target.value)}
          onBlur={() => setTyped(undefined)}
          onKeyDown={onKeyDown}
        />
        {value && onClear && (
          <button type="button" className="button quiet icon" aria-label={`Clear ${label}`} onClick={onClear}>
            <X />
          </button>
        )}
        <div className="popup" hidden={!isOpen} onMouseDown={(event) => event.preventDefault()}>
          <ul id={`${id}-options`} role="listbox" aria-label="Matches" hidden={options.length === 0}>
            {options.map(({ concept, documentCount }, index) => (
              <li
                key={concept.id}
                id={`${id}-${index}`}
                role="option"
                aria-selected={index === active}
                onClick={() => pick(concept.id)}
              >
                <TypeIcon type={concept.types[0]} />
                <span>{concept.name}</span> <span className="hint">{counted(documentCount, 'post')}</span>
              </li>
            ))}
          </ul>
          {options.length === 0 && (
            <p className="hint" role="status">
              {query.error?.message ?? (matches ? 'No post here mentions that.' : 'Searching…')}
            </p>
          )}
        </div>
      </div>
    </div>
  );
}

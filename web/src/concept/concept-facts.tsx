import { type ReactNode, useState } from 'react';
import type { ConceptFactsFragment, ConceptNameFragment } from '../api/generated/operations.ts';

const FEW = 8;

function Fact({ name, children }: { name: string; children: ReactNode[] }) {
  const [showsAll, setShowsAll] = useState(false);
  if (children.length === 0) return null;
  return (
    <div>
      <dt>{name}</dt>
      <dd className="chips">
        {showsAll ? children : children.slice(0, FEW)}
        {children.length > FEW && (
          <button type="button" className="chip action" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'fewer' : `${children.length - FEW} more`}
          </button>
        )}
      </dd>
    </div>
  );
}

interface Props {
  readonly concept: ConceptFactsFragment | null;
  readonly onParent: (parent: ConceptNameFragment) => void;
}

export function ConceptFacts({ concept, onParent }: Props) {
  if (!concept || concept.id.startsWith('LOCAL:'))
    return <p className="hint">Nothing in the terminology fits these words, so they have no codes.</p>;
  return (
    <dl className="facts">
      <Fact name="Codes">
        {concept.codes.map(({ system, code }) => (
          <span key={system + code} className="chip">
            {system} <b>{code}</b>
          </span>
        ))}
      </Fact>
      <Fact name="Parents">
        {concept.parents.map((parent) => (
          <button key={parent.id} type="button" className="chip action" onClick={() => onParent(parent)}>
            {parent.name}
          </button>
        ))}
      </Fact>
      <Fact name="Synonyms">
        {concept.synonyms.map((synonym) => (
          <span key={synonym} className="chip">
            {synonym}
          </span>
        ))}
      </Fact>
    </dl>
  );
}

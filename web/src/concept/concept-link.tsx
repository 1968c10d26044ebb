import type { TypedConceptFragment } from '../api/generated/operations.ts';
import { to } from '../routing/addresses.ts';
import type { Params } from '../routing/route.ts';
import { TypeIcon } from '../ui/type-icon.tsx';

interface Props {
  readonly collection: string;
  readonly concept: TypedConceptFragment;
  readonly params?: Params;
}

export const ConceptLink = ({ collection, concept, params }: Props) => (
  <a className="concept-link" href={to.concept(collection, concept.id, params)}>
    <TypeIcon type={concept.types[0]} />
    {concept.name}
  </a>
);

import type { AssociationFragment } from '../api/generated/operations.ts';
import { setParams, useRoute } from '../routing/route.ts';
import { Select } from '../ui/fields.tsx';
import { useConceptName } from './use-concept-name.ts';

export const useCondition = (): string | undefined => useRoute().params.get('for') || undefined;

/** Narrows a view to the posts in which the treatment is taken for one of its uses. */
export function ConditionSelect({ collection, uses }: { collection: string; uses: readonly AssociationFragment[] }) {
  const condition = useCondition();
  const name = useConceptName(collection, condition);
  const choices = new Map(uses.map(({ object }) => [object.id, object.name]));
  if (condition && !choices.has(condition)) choices.set(condition, name!);
  return (
    <Select
      label="Taken for"
      none="Anything"
      value={condition}
      choices={[...choices]}
      onChange={(id) => setParams({ for: id })}
    />
  );
}

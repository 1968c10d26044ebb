import type { StatementFilter } from '../api/generated/operations.ts';
import { type Claim, filterOf } from '../evidence/claim.ts';
import { keyParam, numberParam, useRoute } from '../routing/route.ts';
import { CATEGORY_NAMES, CONTEXT_NAMES, VERBS } from '../ui/wording.ts';

/** Past this, a drawing is too crowded to read. Expanding one more concept folds the oldest. */
export const MOST_EXPANDED = 8;

const wholeNumber = (value: string | null, most: number) => {
  const number = numberParam(value, 1, most);
  return number && Math.round(number);
};

export function useGraphSettings() {
  const { params } = useRoute();
  const concept = params.get('context') || undefined;
  const kind = keyParam(params.get('kind'), CONTEXT_NAMES);
  const context: Claim['context'] = concept ? { concept, kind } : undefined;
  const category = keyParam(params.get('category'), CATEGORY_NAMES);
  return {
    expanded: [...new Set(params.getAll('node').filter(Boolean))].slice(-MOST_EXPANDED),
    predicate: keyParam(params.get('predicate'), VERBS),
    category,
    context,
    support: wholeNumber(params.get('support'), 1_000_000) ?? 1,
    links: wholeNumber(params.get('links'), 60) ?? 15,
    filter: { ...filterOf({ context }), category } satisfies StatementFilter,
  };
}

import { ConceptDocument } from '../api/generated/operations.ts';
import { useApi } from '../api/hooks.ts';

/** Addresses hold ids alone, so names are looked up. An id stands in for a name that cannot be had. */
export function useConceptName(collection: string, id: string | undefined): string | undefined {
  const { data, isLoading } = useApi(ConceptDocument, { collection, id: id! }, { enabled: id !== undefined });
  return isLoading ? '…' : (data?.concept?.name ?? id);
}

import DataLoader from 'dataloader';
import type { Principal } from '../access/principal.ts';
import type { Concept } from '../domain/concept.ts';
import { findCollection, noSuchCollection, type Collection } from '../graph/collections.ts';
import type { Services } from '../jobs/services.ts';
import type { Terminology } from '../terminology/terminology.ts';
import { createBudget } from './budget.ts';
import { createCollectionView } from './collection-view.ts';

export type Context = ReturnType<typeof createContext>;

/** A long text names the same few concepts over and over, and each field of each asks for the whole concept. */
function rememberingConcepts(terminology: Terminology): Terminology {
  const known = new Map<string, Concept | undefined>();
  return { ...terminology, concept: (id) => known.get(id) ?? known.set(id, terminology.concept(id)).get(id) };
}

/** What one request may see, and what it has read so far. Everything here is bound to the caller's tenant. */
export function createContext(services: Services, principal: Principal) {
  const { tenant } = principal;
  const budget = createBudget();
  const viewOf = (collection: Collection) => createCollectionView(services, collection, budget);
  const views = new DataLoader(async (names: readonly string[]) => {
    const found = await Promise.all(names.map((name) => findCollection(services.table, tenant, name)));
    return found.map((collection) => collection && viewOf(collection));
  });
  let terminology: Terminology | undefined;
  // Finding the tenant's version reads the table, so the fields that wait for it share one read.
  let loading: Promise<Terminology> | undefined;

  return {
    services,
    principal,
    tenant,
    budget,
    viewOf,
    findView: (name: string) => views.load(name),

    async view(name: string) {
      return (await views.load(name)) ?? Promise.reject(noSuchCollection());
    },

    /** Read afresh, since an earlier mutation of the same request may have changed it. */
    async collectionToChange(name: string): Promise<Collection> {
      return (await findCollection(services.table, tenant, name)) ?? Promise.reject(noSuchCollection());
    },

    /** For a mutation that has changed it. */
    forgetTerminology: () => void (terminology = loading = undefined),

    /** Makes no promise once the terminology is at hand: a result can hold tens of thousands of concepts. */
    withTerminology<T>(use: (terminology: Terminology) => T): T | Promise<T> {
      if (terminology) return use(terminology);
      loading ??= services.terminology(tenant).then((loaded) => (terminology = rememberingConcepts(loaded)));
      return loading.then(use);
    },
  };
}

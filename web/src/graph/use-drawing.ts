import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import {
  type AssociationFragment,
  AssociationsDocument,
  type AssociationsQuery,
  type TypedConceptFragment,
} from '../api/generated/operations.ts';
import { apiQuery } from '../api/hooks.ts';
import { useGraphSettings } from './settings.ts';

export interface Drawing {
  readonly concepts: ReadonlyMap<string, TypedConceptFragment>;
  readonly links: ReadonlyMap<string, AssociationFragment>;
  /** How many links pass the filters: for each expanded concept or, with none, in the whole collection. */
  readonly totals: readonly number[];
}

export const linkKey = ({ subject, predicate, object }: AssociationFragment): string =>
  `${subject.id} ${predicate} ${object.id}`;

function combine(queries: UseQueryResult<AssociationsQuery>[]) {
  const pages = queries.map(({ data }) => data?.associations);
  const links = pages.flatMap((page) => page?.nodes ?? []).sort((a, b) => b.documentCount - a.documentCount);
  const drawing: Drawing = {
    concepts: new Map(links.flatMap(({ subject, object }) => [subject, object]).map((end) => [end.id, end])),
    links: new Map(links.map((link) => [linkKey(link), link])),
    totals: pages.map((page) => page?.totalCount ?? 0),
  };
  return {
    drawing: pages.every(Boolean) ? drawing : undefined,
    failed: queries.find(({ error }) => error),
  };
}

/** Only the best supported links of each expanded concept are fetched, which keeps a hub readable. */
export function useDrawing(collection: string) {
  const { expanded, predicate, filter, support, links } = useGraphSettings();
  const variablesFor = (concept?: string) => ({
    collection,
    predicate,
    filter: { ...filter, concept },
    minDocumentCount: support,
    first: concept ? links : 2 * links,
  });
  const variables = expanded.length > 0 ? expanded.map(variablesFor) : [variablesFor()];
  return useQueries({ queries: variables.map((each) => apiQuery(AssociationsDocument, each)), combine });
}

import { keepPreviousData, queryOptions, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { POLL_MILLISECONDS } from './cache.ts';
import type { PageInfoFragment, TypedDocumentString } from './generated/operations.ts';
import { request } from './request.ts';

interface Options {
  readonly enabled?: boolean;
  /** Keeps the last answer on screen while the next one loads. */
  readonly keepPrevious?: boolean;
}

export const apiQuery = <Result, Variables>(
  document: TypedDocumentString<Result, Variables>,
  variables: NoInfer<Variables>,
) =>
  queryOptions({
    queryKey: [document.toString(), variables as unknown],
    queryFn: () => request(document, variables),
  });

export function useApi<Result, Variables>(
  document: TypedDocumentString<Result, Variables>,
  variables: NoInfer<Variables>,
  { enabled, keepPrevious }: Options = {},
) {
  return useQuery({
    ...apiQuery(document, variables),
    enabled,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}

interface Page<Node> {
  readonly nodes: readonly Node[];
  readonly pageInfo: PageInfoFragment;
  readonly totalCount?: number;
}

export interface Paged<Node> {
  readonly nodes: readonly Node[];
  readonly totalCount: number | undefined;
}

interface PageOptions<Node> {
  readonly enabled?: boolean;
  /** The list is fetched again and again while this holds of any node. */
  readonly pollWhile?: (node: Node) => boolean;
}

/** A list that grows a page at a time. */
export function usePages<Result, Variables extends { after?: string | null }, Node>(
  document: TypedDocumentString<Result, Variables>,
  variables: NoInfer<Variables>,
  pageOf: (result: Result) => Page<Node>,
  { enabled, pollWhile }: PageOptions<NoInfer<Node>> = {},
) {
  async function fetchPage(after: string | null): Promise<Page<Node>> {
    const page = pageOf(await request(document, { ...variables, after }));
    // A filtered page can be empty and still have a next one.
    return page.nodes.length === 0 && page.pageInfo.hasNextPage ? fetchPage(page.pageInfo.endCursor) : page;
  }
  return useInfiniteQuery({
    queryKey: [document.toString(), variables as unknown, 'pages'],
    queryFn: ({ pageParam }) => fetchPage(pageParam),
    initialPageParam: null as string | null,
    getNextPageParam: ({ pageInfo }) => (pageInfo.hasNextPage ? pageInfo.endCursor : null),
    select: ({ pages }): Paged<Node> => ({
      nodes: pages.flatMap(({ nodes }) => nodes),
      totalCount: pages[0]?.totalCount,
    }),
    enabled,
    refetchInterval: ({ state }) =>
      pollWhile && state.data?.pages.some(({ nodes }) => nodes.some(pollWhile)) ? POLL_MILLISECONDS : false,
  });
}

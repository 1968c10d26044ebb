import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { JobStatusDocument, ViewerDocument } from './generated/operations.ts';
import { hasCode, request } from './request.ts';

export const POLL_MILLISECONDS = 700;

const VIEWER = ViewerDocument.toString();

/** A key can be revoked at any time. Asking again who the viewer is brings up the key form. */
function checkViewer(error: Error): void {
  if (hasCode(error, 'UNAUTHENTICATED')) void cache.invalidateQueries({ queryKey: [VIEWER] });
}

export const cache = new QueryClient({
  queryCache: new QueryCache({ onError: (error, { queryKey }) => queryKey[0] === VIEWER || checkViewer(error) }),
  mutationCache: new MutationCache({ onError: checkViewer }),
  // By default nothing is sent while the browser is offline, but a local server still answers then.
  defaultOptions: {
    queries: {
      networkMode: 'always',
      staleTime: 30_000,
      refetchOnWindowFocus: false,
      retry: (failures, error) => failures < 2 && hasCode(error, 'RETRY_LATER'),
    },
    mutations: { networkMode: 'always' },
  },
});

/** Fetches again all that a write can have changed. */
export const refresh = (): Promise<void> =>
  cache.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== VIEWER });

const followed = new Set<string>();

/** Refreshes every view once a job is over, wherever the user has gone by then. */
export async function followJob(id: string): Promise<void> {
  if (followed.has(id)) return;
  followed.add(id);
  try {
    while (((await request(JobStatusDocument, { id })).job?.status ?? 'DONE') !== 'DONE')
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  } catch {
    // The refreshed views meet the same fault, and show it.
  }
  followed.delete(id);
  await refresh();
}

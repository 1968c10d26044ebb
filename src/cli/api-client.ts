import { setTimeout as sleep } from 'node:timers/promises';
import type { ConnectionFlags } from './options/connection.ts';

/** Runs one GraphQL operation and gives its data. A GraphQL error is thrown with the server's message. */
export type ApiClient = <Data>(query: string, variables?: object, options?: { isRepeatable: boolean }) => Promise<Data>;

interface Reply {
  readonly data?: unknown;
  readonly errors?: readonly { readonly message: string; readonly extensions?: { readonly code?: string } }[];
}

type Attempt = { readonly data: unknown } | { readonly problem: string; readonly mayPass: boolean };

const RETRY_DELAYS_MS = [250, 500, 1000, 2000, 4000, 8000, 16_000];
const TIMEOUT_MS = 120_000;
const PASSING_CODES = ['RETRY_LATER', 'INTERNAL_SERVER_ERROR'];

async function attempt(url: string, key: string | undefined, body: string, hasAnswered: boolean): Promise<Attempt> {
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
  const { origin } = new URL(url);
  let response: Response;
  try {
    // A redirect is not followed, since it could carry the documents to another host.
    response = await fetch(url, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  } catch (error) {
    const cause = (error as { cause?: NodeJS.ErrnoException }).cause?.code ?? (error as Error).name;
    // An address that has never answered is more likely mistyped than down.
    return { problem: `Cannot reach ${origin} (${cause}).`, mayPass: hasAnswered };
  }
  const reply = (await response.json().catch(() => undefined)) as Reply | undefined;
  const [error] = reply?.errors ?? [];
  if (error) return { problem: error.message, mayPass: PASSING_CODES.includes(error.extensions?.code ?? '') };
  if (reply?.data) return { data: reply.data };
  const { status } = response;
  return {
    problem: `${origin} answered with status ${status} and no GraphQL result.`,
    mayPass: status === 429 || status >= 500,
  };
}

export function createApiClient(url: string, key?: string): ApiClient {
  let hasAnswered = false;
  return async <Data>(query: string, variables = {}, { isRepeatable } = { isRepeatable: true }) => {
    const body = JSON.stringify({ query, variables });
    for (let failures = 0; ; failures++) {
      const result = await attempt(url, key, body, hasAnswered);
      if ('data' in result) {
        hasAnswered = true;
        return result.data as Data;
      }
      const delay = RETRY_DELAYS_MS[failures];
      if (!isRepeatable || !result.mayPass || !delay) throw new Error(result.problem);
      await sleep(delay * (0.5 + Math.random()));
    }
  };
}

/** Runs work against a deployed API, or against a data folder, whether or not a server has it open. */
export async function withApi<Result>(
  flags: ConnectionFlags,
  work: (api: ApiClient) => Promise<Result>,
): Promise<Result> {
  if (flags.url) return work(createApiClient(flags.url, flags.key?.trim()));
  const { openDataFolder } = await import('./local/data-folder.ts');
  const folder = await openDataFolder(flags.data, { tenant: flags.tenant });
  try {
    return await work(createApiClient(folder.url, folder.key));
  } finally {
    await folder.close();
  }
}

export interface Page<Node> {
  readonly nodes: readonly Node[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

export async function* allNodes<Node>(readPage: (after: string | null) => Promise<Page<Node>>): AsyncIterable<Node> {
  let page: Page<Node> | undefined;
  do {
    page = await readPage(page?.pageInfo.endCursor ?? null);
    yield* page.nodes;
  } while (page.pageInfo.hasNextPage);
}

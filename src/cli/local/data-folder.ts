import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { checkTenant } from '../../access/principal.ts';
import { AnamnesisError } from '../../domain/errors.ts';
import { folderKey, LOCAL_TENANT } from './folder-key.ts';
import { readHolder } from './folder-lock.ts';
import { GUEST_PATH } from './guests.ts';
import { startLocalServer } from './server.ts';

/** How long another process may take to start or to stop. */
const PATIENCE_MS = 30_000;

export interface OpenFolder {
  /** Of the GraphQL endpoint. */
  readonly url: string;
  /** An admin's credential for the tenant. */
  readonly key: string;
  close(): Promise<void>;
}

async function visitHolder(dataDir: string, tenant: string): Promise<OpenFolder | undefined> {
  const holder = await readHolder(dataDir);
  if (!holder) return undefined;
  const visit = get(holder.origin + GUEST_PATH, { headers: { authorization: holder.token }, agent: false });
  // A holder that ends shows in the next request to it.
  visit.on('error', () => {});
  const answered = once(visit, 'response', { signal: AbortSignal.timeout(PATIENCE_MS) });
  const [response] = (await answered.catch(() => [])) as [IncomingMessage?];
  response?.on('error', () => {});
  const close = async () => void visit.destroy();
  if (response?.statusCode === 200)
    return { url: `${holder.origin}/graphql`, key: folderKey(tenant, holder.token), close };
  await close();
  return undefined;
}

/** Gives the API of a data folder: through the server that holds it, or else through one of this process's own. */
export async function openDataFolder(dataDir: string, { tenant = LOCAL_TENANT } = {}): Promise<OpenFolder> {
  checkTenant(tenant);
  for (const deadline = Date.now() + PATIENCE_MS; ; await setTimeout(100)) {
    try {
      const { url, token, close } = await startLocalServer({ dataDir, port: 0, isTemporary: true });
      return { url, key: folderKey(tenant, token), close };
    } catch (error) {
      if (!(error instanceof AnamnesisError && error.code === 'CONFLICT') || Date.now() > deadline) throw error;
    }
    const visited = await visitHolder(dataDir, tenant);
    if (visited) return visited;
  }
}

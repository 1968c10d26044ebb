import type { Scope } from '../../access/principal.ts';
import { allNodes, withApi, type Page } from '../api-client.ts';
import type { ConnectionFlags } from '../options/connection.ts';
import { printable, printLines } from '../terminal.ts';

interface ApiKey {
  readonly id: string;
  readonly name: string;
  readonly scopes: readonly Scope[];
  readonly createdAt: string;
  readonly revokedAt: string | null;
}

interface NewKey {
  readonly key: { readonly id: string };
  readonly secret: string;
}

interface CreateFlags extends ConnectionFlags {
  readonly scopes: Scope[];
  readonly table?: string;
}

const CREATE =
  'mutation ($name: String!, $scopes: [Scope!]!) { createApiKey(name: $name, scopes: $scopes) { key { id } secret } }';
const REVOKE = 'mutation ($id: ID!) { revokeApiKey(id: $id) { name } }';
const LIST = `query ($after: String) {
  apiKeys(after: $after) { nodes { id name scopes createdAt revokedAt } pageInfo { hasNextPage endCursor } }
}`;

const operator = () => import('../../access/operator.ts');

async function makeKey(name: string, flags: CreateFlags): Promise<NewKey> {
  const { table: tableName, tenant, scopes } = flags;
  if (!tableName) {
    // Sent twice, it would leave a live key whose secret nobody has.
    const once = { isRepeatable: false };
    return (await withApi(flags, (api) => api<{ createApiKey: NewKey }>(CREATE, { name, scopes }, once))).createApiKey;
  }
  if (!tenant) throw new Error('--table needs --tenant, which says whose key it is.');
  return (await operator()).createKeyOnTable({ tableName, tenant, name, scopes });
}

/** Standard output holds the secret alone, for a script to capture. */
export async function createKey(name: string, flags: CreateFlags): Promise<void> {
  const { key, secret } = await makeKey(name, flags);
  process.stderr.write(`Made the key ${printable(key.id)}. Keep its secret, which is never shown again:\n`);
  await printLines([printable(secret)]);
}

export const listKeys = (flags: ConnectionFlags): Promise<void> =>
  withApi(flags, async (api) => {
    const keys = allNodes(async (after) => (await api<{ apiKeys: Page<ApiKey> }>(LIST, { after })).apiKeys);
    for await (const { id, name, scopes, createdAt, revokedAt } of keys) {
      const state = revokedAt ? `revoked ${revokedAt.slice(0, 10)}` : `made ${createdAt.slice(0, 10)}`;
      await printLines([[id, state, scopes.join(',').toLowerCase(), name].map(printable).join('\t')]);
    }
  });

export async function revokeKey(id: string, flags: ConnectionFlags): Promise<void> {
  const { revokeApiKey } = await withApi(flags, (api) => api<{ revokeApiKey: ApiKey }>(REVOKE, { id }));
  await printLines([`Revoked the key of ${printable(revokeApiKey.name)}.`]);
}

export async function setQuota(flags: {
  table: string;
  tenant: string;
  characters?: number;
  jobs?: number;
  exportBytes?: number;
}): Promise<void> {
  const { table: tableName, tenant, characters, jobs, exportBytes } = flags;
  await (await operator()).setQuotaOnTable({ tableName, tenant, quota: { characters, jobs, exportBytes } });
  await printLines([`Set the daily quotas of ${printable(tenant)}.`]);
}

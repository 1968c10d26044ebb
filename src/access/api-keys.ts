import { randomBytes, timingSafeEqual } from 'node:crypto';
import { AnamnesisError } from '../domain/errors.ts';
import { checkName } from '../graph/check-name.ts';
import { ID_PATTERN, newId } from '../graph/ids.ts';
import { tenantPartition } from '../graph/partitions.ts';
import type { Key, Page, Range, Table } from '../graph/table.ts';
import { checkTenant, isTenant, SCOPES, type Principal, type Scope } from './principal.ts';
import { hashOf } from './secrets.ts';

export const API_KEY_PREFIX = 'anm.';

export interface ApiKey {
  readonly id: string;
  readonly name: string;
  readonly scopes: readonly Scope[];
  readonly createdAt: string;
  readonly revokedAt?: string | undefined;
}

interface StoredKey extends ApiKey, Key {
  readonly hash: Uint8Array;
}

const keyOf = (tenant: string, id: string): Key => ({ pk: tenantPartition(tenant, 'keys'), sk: id });

const withoutHash = ({ id, name, scopes, createdAt, revokedAt }: StoredKey): ApiKey => ({
  id,
  name,
  scopes,
  createdAt,
  revokedAt,
});

const findKey = async (table: Table, tenant: string | undefined, id = '') =>
  isTenant(tenant) && ID_PATTERN.test(id) ? table.get<StoredKey>(keyOf(tenant, id)) : undefined;

/** The secret names its tenant and its id, so checking one is a single read of that tenant's own items. */
export async function createApiKey(table: Table, tenant: string, name: string, scopes: readonly Scope[]) {
  checkTenant(tenant);
  checkName("A key's name", name, 100);
  if (scopes.length === 0 || !scopes.every((scope) => SCOPES.includes(scope)))
    throw new AnamnesisError('BAD_USER_INPUT', `A key needs one or more of the scopes ${SCOPES.join(', ')}.`);
  const key: ApiKey = { id: newId(), name, scopes: [...new Set(scopes)], createdAt: new Date().toISOString() };
  const secret = `${API_KEY_PREFIX}${tenant}.${key.id}.${randomBytes(32).toString('base64url')}`;
  await table.put<StoredKey>({ ...keyOf(tenant, key.id), ...key, hash: hashOf(secret) });
  return { key, secret };
}

export async function listApiKeys(table: Table, tenant: string, range: Range): Promise<Page<ApiKey>> {
  const { items, next } = await table.page<StoredKey>(tenantPartition(tenant, 'keys'), range);
  return { items: items.map(withoutHash), next };
}

export async function revokeApiKey(table: Table, tenant: string, id: string): Promise<ApiKey> {
  const stored = await findKey(table, tenant, id);
  if (!stored) throw new AnamnesisError('NOT_FOUND', 'There is no key with this id.');
  const revokedAt = stored.revokedAt ?? new Date().toISOString();
  await table.set(stored, { revokedAt });
  return withoutHash({ ...stored, revokedAt });
}

/** Reads the table every time, so that a revocation holds at once. */
export async function verifyApiKey(table: Table, secret: string): Promise<Principal | undefined> {
  const [, tenant, id] = secret.split('.');
  const stored = await findKey(table, tenant, id);
  if (!stored || stored.revokedAt || !timingSafeEqual(stored.hash, hashOf(secret))) return undefined;
  return { tenant: tenant!, id: `key:${stored.id}`, name: stored.name, scopes: stored.scopes };
}

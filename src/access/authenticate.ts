import { AnamnesisError } from '../domain/errors.ts';
import type { Table } from '../graph/table.ts';
import { API_KEY_PREFIX, verifyApiKey } from './api-keys.ts';
import type { Principal } from './principal.ts';

export type Authenticate = (credential: string | undefined) => Promise<Principal>;

export function credentialOf(header: (name: string) => string | undefined): string | undefined {
  return header('authorization')?.replace(/^Bearer +/i, '') || header('x-api-key') || undefined;
}

/** Admits API keys, and whatever else `verifyToken` knows. Nothing passes without a credential. */
export function createAuthenticator(
  table: Table,
  verifyToken?: (token: string) => Promise<Principal | undefined> | Principal | undefined,
): Authenticate {
  return async (credential) => {
    if (!credential)
      throw new AnamnesisError('UNAUTHENTICATED', 'Send an API key or a token as "Authorization: Bearer ...".');
    const isKey = credential.startsWith(API_KEY_PREFIX);
    const principal = await (isKey ? verifyApiKey(table, credential) : verifyToken?.(credential));
    if (!principal) throw new AnamnesisError('UNAUTHENTICATED', 'The credential is unknown, expired or revoked.');
    return principal;
  };
}

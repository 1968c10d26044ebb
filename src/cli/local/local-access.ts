import type { IncomingHttpHeaders } from 'node:http';
import { isIPv4 } from 'node:net';
import { isSameSecret } from '../../access/secrets.ts';
import { createAuthenticator, type Authenticate } from '../../access/authenticate.ts';
import { isTenant, SCOPES, type Principal } from '../../access/principal.ts';
import type { Table } from '../../graph/table.ts';
import { folderKey, LOCAL_TENANT } from './folder-key.ts';

const ownerOf = (tenant: string): Principal => ({ tenant, id: 'local', name: 'Local user', scopes: SCOPES });

export const isLoopback = (host: string): boolean =>
  ['localhost', '::1', '[::1]'].includes(host) || (isIPv4(host) && host.startsWith('127.'));

export function createLocalAuthenticator(table: Table, token: string, needsKey: boolean): Authenticate {
  const authenticate = createAuthenticator(table, (credential) => {
    const tenant = credential.split('.')[1];
    return isTenant(tenant) && isSameSecret(credential, folderKey(tenant, token)) ? ownerOf(tenant) : undefined;
  });
  return async (credential) => (credential || needsKey ? authenticate(credential) : ownerOf(LOCAL_TENANT));
}

const parseUrl = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/**
 * Why a request is refused, if it is. A page of another site can make a browser call this server directly, which
 * shows in Origin, or point a name of its own at this address, which shows in Host. Where keys are demanded the
 * second gains it nothing, and the server cannot know the names by which it is reached.
 */
export function whyForeign(
  { host = '', origin }: IncomingHttpHeaders,
  needsKey: boolean,
  allowedOrigins: readonly string[],
): string | undefined {
  const asked = parseUrl(`http://${host}`);
  if (!asked || !(needsKey || isLoopback(asked.hostname))) return 'This server answers only as localhost or 127.0.0.1.';
  if (origin === undefined || allowedOrigins.includes(origin) || parseUrl(origin)?.host === asked.host)
    return undefined;
  return 'This server does not answer pages of other origins, unless it is started with theirs allowed.';
}

import { randomBytes } from 'node:crypto';
import { createApi, type Api } from '../../api/server.ts';
import { AnamnesisError } from '../../domain/errors.ts';
import type { ExtractorPool } from '../../extraction/pool.ts';
import { createGuests } from './guests.ts';
import { createLocalAuthenticator, isLoopback } from './local-access.ts';
import { createRouter } from './router.ts';
import type { LocalServerOptions } from './server.ts';
import { openLocalServices } from './services.ts';

function originOf(address: string): string {
  if (/^https?:\/\//.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new AnamnesisError(
    'BAD_USER_INPUT',
    'An allowed origin must look like https://example.org or http://localhost:5173.',
  );
}

/** Everything between a locked data folder and a listening socket. */
export async function openApplication(options: LocalServerOptions & { readonly host: string }, pool: ExtractorPool) {
  const { dataDir, host, isTemporary = false, requireKey = false } = options;
  const allowedOrigins = (options.allowedOrigins ?? []).map(originOf);
  const needsKey = requireKey || isTemporary || !isLoopback(host);
  const token = randomBytes(32).toString('base64url');
  const guests = createGuests(token);
  const { services, blobs, capacity, close } = await openLocalServices(dataDir, pool);
  const { server, contextFor } = createApi(services, createLocalAuthenticator(services.table, token, needsKey));
  await server.start();
  const apiAt = (origin: string): Api => ({
    server,
    contextFor: (header) => contextFor(header, { ...services, blobs: blobs.at(origin) }),
  });

  return {
    token,
    capacity,
    router: createRouter({ apiAt, blobs, guests, log: services.log, needsKey, allowedOrigins }),
    /** A command that happened to open the folder first must not end under the others. */
    releaseGuests: async () => (isTemporary ? guests.waitUntilGone() : guests.dismiss()),
    async close(): Promise<void> {
      await server.stop();
      await close();
    },
  };
}

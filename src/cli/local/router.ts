import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { errorBody } from '../../api/format-error.ts';
import type { Api } from '../../api/server.ts';
import { describeError, type Log } from '../../domain/log.ts';
import { serveBlob } from './blob-route.ts';
import { BLOB_PATH, type FolderBlobStore } from './folder-blob-store.ts';
import { refuse, serveGraphql } from './graphql-route.ts';
import { GUEST_PATH, type Guests } from './guests.ts';
import { whyForeign } from './local-access.ts';
import { createWebRoute } from './web-route.ts';

interface Routes {
  /** The API as it is reached at an origin, which its signed addresses then share. */
  readonly apiAt: (origin: string) => Api;
  readonly blobs: FolderBlobStore;
  readonly guests: Guests;
  readonly log: Log;
  readonly needsKey: boolean;
  readonly allowedOrigins: readonly string[];
}

const PREFLIGHT_HEADERS = {
  'access-control-allow-methods': 'GET, POST, PUT',
  'access-control-allow-headers': 'authorization, content-type, x-api-key, apollo-require-preflight',
  'access-control-max-age': '600',
};

export function createRouter({ apiAt, blobs, guests, log, needsKey, allowedOrigins }: Routes): RequestListener {
  const serveWeb = createWebRoute();

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { host, origin } = request.headers;
    const reason = whyForeign(request.headers, needsKey, allowedOrigins);
    if (reason) return refuse(response, 403, errorBody('FORBIDDEN', reason));
    if (origin && allowedOrigins.includes(origin)) response.setHeader('access-control-allow-origin', origin);
    response.setHeader('vary', 'origin');
    if (request.method === 'OPTIONS') return void response.writeHead(204, PREFLIGHT_HEADERS).end();

    const address = `http://${host}${request.url}`;
    if (!URL.canParse(address)) return refuse(response, 400, errorBody('BAD_REQUEST', 'The address is not valid.'));
    const url = new URL(address);
    if (url.pathname === '/graphql') return serveGraphql(apiAt(url.origin), request, response, url);
    if (url.pathname.startsWith(BLOB_PATH)) return serveBlob(blobs, request, response, url);
    if (url.pathname === GUEST_PATH) return guests.admit(request, response);
    serveWeb(request, response);
  }

  return (request, response) =>
    void route(request, response).catch((error: unknown) => {
      if (request.socket?.destroyed ?? true) return;
      log.error('A request failed', { error: describeError(error) });
      if (response.headersSent) response.destroy();
      else
        refuse(
          response,
          500,
          errorBody('INTERNAL_SERVER_ERROR', 'Something went wrong on the server. It has been logged.'),
        );
    });
}

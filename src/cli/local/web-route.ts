import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import sirv from 'sirv';
import { errorBody } from '../../api/format-error.ts';
import { pageCacheControl, pageHeaders } from '../../api/page-headers.ts';
import { packagePath } from '../../package-path.ts';
import { refuse } from './graphql-route.ts';

const notFound: RequestListener = (_, response) =>
  refuse(response, 404, errorBody('NOT_FOUND', 'There is nothing here. The API is at /graphql.'));

/** The explorer's files, where they have been built. */
export function createWebRoute(folder = packagePath('dist/web')): RequestListener {
  if (!existsSync(folder)) return notFound;
  const headers = new Map(Object.entries(pageHeaders()));
  return sirv(folder, {
    // Looks for a file at each request, so a rebuild while the server runs cannot make it read one that is gone.
    dev: true,
    etag: true,
    onNoMatch: notFound,
    setHeaders: (response, path) => response.setHeaders(headers).setHeader('cache-control', pageCacheControl(path)),
  });
}

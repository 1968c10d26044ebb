import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import sirv from 'sirv';
import { errorBody } from '../../api/format-error.ts';
import { packagePath } from '../../package-path.ts';
import { refuse } from './graphql-route.ts';

const PAGE_HEADERS = new Map([
  [
    'content-security-policy',
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  ],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'same-origin'],
  ['cache-control', 'no-cache'],
]);

const notFound: RequestListener = (_, response) =>
  refuse(response, 404, errorBody('NOT_FOUND', 'There is nothing here. The API is at /graphql.'));

/** The explorer's files, where they have been built. A path with no file ending gets its index page. */
export function createWebRoute(folder = packagePath('dist/web')): RequestListener {
  if (!existsSync(folder)) return notFound;
  // `dev` looks for a file at each request, so a rebuild while the server runs cannot make it read one that is gone.
  const serve = sirv(folder, { single: true, etag: true, dev: true, onNoMatch: notFound });
  return (request, response) => serve(request, response.setHeaders(PAGE_HEADERS));
}

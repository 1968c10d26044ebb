import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import { lookup } from 'mrmime';
import { packagePath } from '../../package-path.ts';
import { pageCacheControl, pageHeaders } from '../page-headers.ts';
import { compressed } from './compressed.ts';

/** Serves the explorer's files. A path is only ever looked up in their list, so none can lead outside the folder. */
export function createPageHandler(connectTo: readonly string[], folder = packagePath('dist/web')) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const paths = new Set(names.map((name) => `/${name.replaceAll(sep, '/')}`));

  return async (event: APIGatewayProxyEventV2): Promise<APIGatewayProxyStructuredResultV2> => {
    const path = event.rawPath === '/' ? '/index.html' : event.rawPath;
    const type = paths.has(path) && lookup(path);
    if (!type)
      return {
        statusCode: 404,
        headers: { 'content-type': 'text/plain' },
        body: 'There is nothing here. The API is at /graphql.',
      };
    const headers = {
      ...pageHeaders(connectTo),
      'cache-control': pageCacheControl(path),
      'content-type': type,
      vary: 'accept-encoding',
    };
    const body = await readFile(join(folder, path), 'base64');
    return compressed({ statusCode: 200, headers, body, isBase64Encoded: true }, event);
  };
}

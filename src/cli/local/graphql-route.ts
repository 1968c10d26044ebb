import type { IncomingMessage, ServerResponse } from 'node:http';
import { HeaderMap } from '@apollo/server';
import { NOT_JSON, REQUEST_TOO_LARGE } from '../../api/format-error.ts';
import { LIMITS } from '../../api/limits.ts';
import { RESPONSE_HEADERS, type Api } from '../../api/server.ts';

export function refuse(response: ServerResponse, status: number, body: string): void {
  response.writeHead(status, { ...RESPONSE_HEADERS, 'content-type': 'application/json' }).end(body);
}

/** Undefined if it is too large. The rest is then read and dropped, since a client that is still sending hears nothing. */
async function readBody(request: IncomingMessage): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>)
    if ((size += chunk.length) <= LIMITS.requestBytes) chunks.push(chunk);
  return size <= LIMITS.requestBytes ? Buffer.concat(chunks) : undefined;
}

export async function serveGraphql(
  { server, contextFor }: Api,
  request: IncomingMessage,
  response: ServerResponse,
  url: URL,
) {
  const headers = new HeaderMap(Object.entries(request.headers).map(([name, value]) => [name, String(value)]));
  const bytes = await readBody(request);
  if (!bytes) return refuse(response, 413, REQUEST_TOO_LARGE);
  let body: unknown;
  try {
    if (bytes.length > 0 && /^application\/json\b/i.test(headers.get('content-type') ?? ''))
      body = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return refuse(response, 400, NOT_JSON);
  }

  const result = await server.executeHTTPGraphQLRequest({
    httpGraphQLRequest: { method: request.method!, headers, search: url.search, body },
    context: () => contextFor((name) => headers.get(name)),
  });
  response.writeHead(result.status ?? 200, { ...Object.fromEntries(result.headers), ...RESPONSE_HEADERS });
  // Only @defer is answered in chunks, and graphql 16 has none.
  response.end(result.body.kind === 'complete' ? result.body.string : undefined);
}

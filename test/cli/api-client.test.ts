import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { createApiClient } from '../../src/cli/api-client.ts';

type Reply = [status: number, body: unknown];

const OK: Reply = [200, { data: { ok: true } }];
const failure = (code: string): Reply => [200, { errors: [{ message: `It is ${code}.`, extensions: { code } }] }];

/** A client of a server that gives these replies in turn. */
async function clientOf(replies: Reply[]) {
  const server = createServer((_, response) => {
    const [status, body] = replies.shift()!;
    response.writeHead(status, { location: '/elsewhere' }).end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return createApiClient(`http://127.0.0.1:${(server.address() as AddressInfo).port}/graphql`);
}

it('tries again when the gateway or the API is busy', async () => {
  const api = await clientOf([[429, { message: 'Too Many Requests' }], failure('RETRY_LATER'), OK]);
  expect(await api('{ ok }')).toEqual({ ok: true });
});

it('does not try again after a refusal, or where that would do the work twice', async () => {
  const api = await clientOf([failure('QUOTA_EXCEEDED'), [503, {}], OK]);
  await expect(api('{ ok }')).rejects.toThrow('It is QUOTA_EXCEEDED.');
  await expect(api('{ ok }', {}, { isRepeatable: false })).rejects.toThrow('status 503');
});

it('follows no redirect', async () => {
  await expect((await clientOf([[307, {}], OK]))('{ ok }')).rejects.toThrow('status 307');
});

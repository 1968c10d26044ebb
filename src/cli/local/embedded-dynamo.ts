import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { RequestListener, Server } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';

// dynalite has no types.
const dynalite = createRequire(import.meta.url)('dynalite') as (options: object) => Server;

/** dynalite checks no credential and allows every origin, so any page or user on the machine could read it. */
function admitOnly(server: Server, accessKeyId: string): void {
  const [handle] = server.listeners('request') as [RequestListener];
  server.removeAllListeners('request').on('request', (request, response) => {
    if (request.headers.authorization?.includes(`Credential=${accessKeyId}/`)) handle(request, response);
    else response.writeHead(403).end();
  });
}

/** DynamoDB in this process, kept in a folder, or in memory if none is given. Its client reaches nothing else. */
export async function startEmbeddedDynamo(path?: string) {
  process.env.AWS_EC2_METADATA_DISABLED = 'true';
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const accessKeyId = randomBytes(16).toString('hex');
  const server = dynalite({ path, createTableMs: 0 });
  admitOnly(server, accessKeyId);
  // The client is in this process, and must not have an idle connection closed under a request.
  server.keepAliveTimeout = 0;
  server.listen(0, '127.0.0.1');
  await once(server, 'listening');

  const client = new DynamoDBClient({
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    credentials: { accessKeyId, secretAccessKey: 'unused' },
    region: 'local',
    // Given outright, so that nothing in the user's AWS settings applies.
    defaultsMode: 'legacy',
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
    accountIdEndpointMode: 'disabled',
    maxAttempts: 6,
    cacheMiddleware: true,
  });

  async function close(): Promise<void> {
    const closed = promisify(server.close.bind(server))();
    server.closeIdleConnections();
    await closed;
    client.destroy();
  }
  return { client, close };
}

import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { AnamnesisError } from '../../domain/errors.ts';

const GRACE_MS = 10_000;
/** Longer than clients keep an idle connection, so that none is closed under a request on its way. */
const KEEP_ALIVE_MS = 65_000;

/** Where a server that is bound to every address is reached from this machine. */
const REACHED_AT: Readonly<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

export async function listen(listener: RequestListener, port: number, host: string) {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, listener);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new AnamnesisError(
      'BAD_USER_INPUT',
      code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop what holds it, or give another with --port.`
        : `Cannot listen on ${host}, port ${port} (${code}).`,
    );
  }
  const bound = server.address() as AddressInfo;
  const address = REACHED_AT[bound.address] ?? bound.address;

  async function close(): Promise<void> {
    const closed = once(server.close(), 'close');
    const idle = setInterval(() => server.closeIdleConnections(), 20);
    const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
    await closed;
    clearInterval(idle);
    clearTimeout(deadline);
  }
  return { origin: `http://${isIPv6(address) ? `[${address}]` : address}:${bound.port}`, close };
}

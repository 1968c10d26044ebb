import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { isSameSecret } from '../../access/secrets.ts';

export const GUEST_PATH = '/guest';

export type Guests = ReturnType<typeof createGuests>;

/** Other commands that are using this process's server. Each keeps a request open for as long as it needs it. */
export function createGuests(token: string) {
  const present = new Set<ServerResponse>();
  let isOpen = true;

  return {
    admit(request: IncomingMessage, response: ServerResponse): void {
      if (!isOpen || !isSameSecret(request.headers.authorization ?? '', token))
        return void response.writeHead(403).end();
      present.add(response.on('close', () => present.delete(response)));
      response.flushHeaders();
    },

    async waitUntilGone(): Promise<void> {
      for (const guest of present) await once(guest, 'close');
      isOpen = false;
    },

    dismiss(): void {
      isOpen = false;
      for (const guest of present) guest.destroy();
    },
  };
}

import { resolve } from 'node:path';
import { startLocalServer } from '../local/server.ts';
import { printLines } from '../terminal.ts';

interface ServeFlags {
  readonly port: number;
  readonly data: string;
  readonly host: string;
  readonly allowOrigin?: string[];
  readonly requireKey?: boolean;
  readonly workers?: number;
}

/** The listeners stay: under `npm start`, one Ctrl-C arrives twice, from the terminal and from npm. */
const stopSignal = (): Promise<unknown> => new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));

export async function serve({ data, allowOrigin, ...options }: ServeFlags): Promise<void> {
  const server = await startLocalServer({ ...options, dataDir: data, allowedOrigins: allowOrigin });
  const stopped = stopSignal();
  await printLines([
    'Anamnesis is ready.',
    `  Explorer  ${new URL('/', server.url)}`,
    `  GraphQL   ${server.url}`,
    `  Data      ${resolve(data)}`,
  ]);
  await stopped;
  process.stderr.write('Stopping. Unfinished jobs go on at the next start.\n');
  await server.close();
}

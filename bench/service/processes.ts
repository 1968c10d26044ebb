import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { createApiClient, type ApiClient } from '../../src/cli/api-client.ts';
import { packagePath } from '../../src/package-path.ts';
import type { Usage } from './server-process.ts';

export const COLLECTION = 'posts';

export interface Server {
  readonly url: string;
  readonly api: ApiClient;
  usage(): Promise<Usage>;
}

export async function withServer<Result>(
  dataDir: string,
  mode: 'real' | 'replay',
  work: (server: Server) => Promise<Result>,
) {
  const child = fork(new URL('server-process.ts', import.meta.url), [dataDir, mode]);
  const ended = once(child, 'exit');
  const nextUsage = async (): Promise<Usage> =>
    (await Promise.race([once(child, 'message'), ended.then(() => Promise.reject(new Error('The server ended.')))]))[0];
  try {
    const { url } = await nextUsage();
    return await work({ url, api: createApiClient(url), usage: () => (child.send('usage'), nextUsage()) });
  } finally {
    if (child.connected) child.disconnect();
    await ended;
  }
}

const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

/** Runs the built `anamnesis import` to its end, and gives its peak memory in bytes. */
export async function runImport(file: string, { url }: Server): Promise<number> {
  const command = [packagePath('dist/anamnesis.js'), 'import', file, '--collection', COLLECTION, '--url', url];
  const child = spawn(process.execPath, ['--import', PRINT_PEAK, ...command], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  if (status !== 0) throw new Error('The import failed.');
  return Number(output.trimEnd().split('\n').at(-1)) * 1024;
}

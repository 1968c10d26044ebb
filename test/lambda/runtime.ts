import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export const { ANAMNESIS_TEST_NODE: NODE, ANAMNESIS_TEST_RUNTIME_CLIENT: RUNTIME_CLIENT } = process.env;

/** Root writes through any file mode, unless it gives up its capabilities. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-all', '--inh-caps=-all'] : ['env'];

export interface FunctionSettings {
  readonly folder: string;
  readonly handler: string;
  readonly timeoutSeconds: number;
  readonly environment: Record<string, string | undefined>;
}

export type RunningFunction = Awaited<ReturnType<typeof startFunction>>;

/** Starts aws-lambda-ric against the part of the Lambda Runtime API (2018-06-01) that it calls. */
export async function startFunction({ folder, handler, timeoutSeconds, environment }: FunctionSettings) {
  const events = new EventEmitter();
  const server = createServer(async (request, response) => {
    const step = request.url!.split('/').at(-1);
    if (step === 'next') return events.emit('next', response);
    const body = await text(request);
    response.writeHead(202).end('{"status":"OK"}');
    return step === 'response' ? events.emit('response', JSON.parse(body)) : events.emit('error', new Error(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const started = performance.now();
  const [command, ...args] = [...UNPRIVILEGED, NODE!, RUNTIME_CLIENT!, handler];
  const child = spawn(command!, args, {
    cwd: folder,
    env: {
      ...environment,
      PATH: process.env.PATH,
      _HANDLER: handler,
      LAMBDA_TASK_ROOT: folder,
      AWS_LAMBDA_RUNTIME_API: `127.0.0.1:${(server.address() as AddressInfo).port}`,
      AWS_LAMBDA_FUNCTION_NAME: 'test',
      AWS_LAMBDA_FUNCTION_VERSION: '$LATEST',
      AWS_LAMBDA_FUNCTION_MEMORY_SIZE: '1769',
      AWS_LAMBDA_LOG_FORMAT: 'JSON',
      AWS_LAMBDA_LOG_GROUP_NAME: 'test',
      AWS_LAMBDA_LOG_STREAM_NAME: 'test',
      // As in Lambda's Node images.
      NODE_OPTIONS: '--no-experimental-require-module --no-experimental-detect-module',
    },
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (log += chunk));
  const onExit = () => events.emit('error', new Error(`The runtime ended.\n${log}`));
  child.on('exit', onExit);

  let [waiting] = (await once(events, 'next')) as [ServerResponse];
  const initSeconds = (performance.now() - started) / 1000;

  /** Unlike the clock, this does not count what else the machine is doing. The fields are utime and stime of proc(5). */
  function cpuSeconds(): number {
    const fields = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1]!.split(' ');
    return (Number(fields[11]) + Number(fields[12])) / 100;
  }

  return {
    initSeconds,
    log: () => log,
    hasLoadedModels: () => readFileSync(`/proc/${child.pid}/maps`, 'utf8').includes('libonnxruntime'),
    cpuSeconds,
    /** Fails if the handler throws, or uses more CPU time than its timeout allows on the one core that Lambda gives it. */
    async invoke(event: unknown): Promise<any> {
      const before = cpuSeconds();
      const replied = Promise.all([once(events, 'response'), once(events, 'next')]);
      waiting.writeHead(200, {
        'content-type': 'application/json',
        'lambda-runtime-aws-request-id': randomUUID(),
        'lambda-runtime-deadline-ms': Date.now() + timeoutSeconds * 1000,
        'lambda-runtime-invoked-function-arn': 'arn:aws:lambda:us-east-1:123456789012:function:test',
      });
      waiting.end(JSON.stringify(event));
      const [[result], [next]] = await replied;
      waiting = next;
      if (cpuSeconds() - before > timeoutSeconds) throw new Error(`It worked for over ${timeoutSeconds} s.`);
      return result;
    },
    stop() {
      child.off('exit', onExit).kill('SIGKILL');
      server.close().closeAllConnections();
    },
  };
}

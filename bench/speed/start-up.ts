import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../src/package-path.ts';

const QUERY =
  'query ($text: String!) { extract(text: $text) { relations { subject { name codes { code } } predicate } } }';

async function addressIn(output: AsyncIterable<Buffer>): Promise<string> {
  for await (const chunk of output) {
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(chunk.toString());
    if (address) return `${address[0]}/graphql`;
  }
  throw new Error('The server ended before it printed its address.');
}

/** From starting the server on an empty folder to its first extraction, and its memory after all the texts. */
export async function measureStartUp(texts: readonly string[]) {
  const data = await mkdtemp(join(tmpdir(), 'anamnesis-bench-'));
  const began = performance.now();
  const server = spawn(process.execPath, [packagePath('dist/anamnesis.js'), 'serve', '--port', '0', '--data', data], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  try {
    const url = await addressIn(server.stdout.iterator({ destroyOnReturn: false }));
    server.stdout.resume();
    const answered: number[] = [];
    for (const text of texts) {
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ query: QUERY, variables: { text } }),
      });
      const { errors } = (await response.json()) as { errors?: { message: string }[] };
      if (errors) throw new Error(errors[0]!.message);
      answered.push(performance.now());
    }
    return {
      seconds: (answered[0]! - began) / 1000,
      millisecondsPerPost: (answered.at(-1)! - answered[0]!) / (texts.length - 1),
      megabytes: Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)])) / 1024,
    };
  } finally {
    server.kill();
    await ended;
    await rm(data, { recursive: true });
  }
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../src/package-path.ts';

/** A temporary folder with these files, in which the built command runs. */
export function workspace(files: Record<string, string | Buffer> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'anamnesis-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }

  function start(...args: string[]) {
    const child = spawn(process.execPath, [packagePath('dist/anamnesis.js'), ...args], { cwd: folder });
    const ended = once(child, 'close');
    onTestFinished(async () => {
      child.kill('SIGKILL');
      await ended;
    });
    return { child, ended };
  }

  async function run(args: string | string[], input = '') {
    const { child, ended } = start(...(typeof args === 'string' ? args.split(' ') : args));
    child.stdin.on('error', () => undefined).end(input);
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), ended]);
    return { status, stdout, stderr };
  }

  /** `anamnesis serve` on a free port, once it is ready. */
  async function serve(...args: string[]) {
    const server = start('serve', '--port', '0', ...args);
    const [output] = await once(server.child.stdout, 'data');
    const url = /http:\S+graphql/.exec(String(output))![0];
    async function query(query: string, headers = {}): Promise<any> {
      const request = { method: 'POST', headers: { 'content-type': 'application/json', ...headers } };
      return (await fetch(url, { ...request, body: JSON.stringify({ query }) })).json();
    }
    return { ...server, url, query };
  }

  return { folder, start, run, serve };
}

export const jsonLines = (output: string): any[] =>
  output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

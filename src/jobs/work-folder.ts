import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PREFIX = 'anamnesis-export-';
/** Longer than any step. Lambda keeps /tmp after a timeout, and may give the next process the same id. */
const ABANDONED_AFTER_MS = 60 * 60_000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

async function removeIfAbandoned(name: string): Promise<void> {
  const path = join(tmpdir(), name);
  const isOld = (await stat(path)).mtimeMs < Date.now() - ABANDONED_AFTER_MS;
  if (isOld || !isRunning(parseInt(name.slice(PREFIX.length)))) await rm(path, { recursive: true });
}

/** A private temporary folder. What a killed run left holds patient text, so the run that repeats it removes that. */
export async function withWorkFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const left = (await readdir(tmpdir())).filter((name) => name.startsWith(PREFIX));
  // Another user's folder, or one that has just gone, is not ours to mind.
  await Promise.allSettled(left.map(removeIfAbandoned));
  const folder = await mkdtemp(join(tmpdir(), `${PREFIX}${process.pid}-`));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

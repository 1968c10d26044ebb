import { mkdir, readFile, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Level } from 'level';
import { AnamnesisError } from '../../domain/errors.ts';

/** How other commands reach the server that holds a folder. Whoever can read it could read the data too. */
export interface Holder {
  readonly origin: string;
  readonly token: string;
  readonly pid: number;
}

const holderPath = (dataDir: string): string => join(dataDir, 'server.json');

/** Undefined while the holder is starting or stopping. Believe it only while the folder is locked. */
export const readHolder = (dataDir: string): Promise<Holder | undefined> =>
  readFile(holderPath(dataDir), 'utf8').then(JSON.parse, () => undefined);

/** Under POSIX, a second try by the process that has a lock would release it. */
const heldHere = new Set<string>();

/** LevelDB's lock is the system's, so it ends with its process however that ends. Gives how to release it. */
async function tryToLock(dataDir: string): Promise<(() => Promise<void>) | undefined> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const path = join(await realpath(dataDir), 'lock');
  if (heldHere.has(path)) return undefined;
  heldHere.add(path);
  const lock = new Level(path);
  try {
    await lock.open();
    return () => lock.close().finally(() => heldHere.delete(path));
  } catch (error) {
    heldHere.delete(path);
    const { cause = error } = error as Error;
    if ((cause as NodeJS.ErrnoException).code === 'LEVEL_LOCKED') return undefined;
    throw cause;
  }
}

/** Throws CONFLICT if another holds the folder. */
export async function lockFolder(dataDir: string) {
  const release = await tryToLock(dataDir).catch(({ message }: Error) => {
    throw new AnamnesisError('BAD_USER_INPUT', `Cannot open the data folder ${dataDir}: ${message}`);
  });
  if (!release) {
    const holder = await readHolder(dataDir);
    const who = holder ? ` (process ${holder.pid}, at ${holder.origin})` : '';
    throw new AnamnesisError(
      'CONFLICT',
      `The data folder ${dataDir} is in use${who}. Stop that one, or give another folder with --data.`,
    );
  }
  const withdraw = () => rm(holderPath(dataDir), { force: true });
  await withdraw();

  return {
    async advertise(holder: Holder): Promise<void> {
      await writeFile(`${holderPath(dataDir)}.new`, JSON.stringify(holder), { mode: 0o600 });
      await rename(`${holderPath(dataDir)}.new`, holderPath(dataDir));
    },
    withdraw,
    release,
  };
}

import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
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

/** Throws CONFLICT if another holds the folder. LevelDB's lock is the system's, so it ends with its process. */
export async function lockFolder(dataDir: string) {
  let lock: Level;
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    lock = new Level(join(dataDir, 'lock'));
    await lock.open();
  } catch (error) {
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    if (code !== 'LEVEL_LOCKED')
      throw new AnamnesisError('BAD_USER_INPUT', `Cannot open the data folder ${dataDir}: ${message}`);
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
    release: () => lock.close(),
  };
}

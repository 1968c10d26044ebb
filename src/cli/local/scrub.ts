import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { Level } from 'level';

interface Compactable {
  compactRange(start: string, end: string): Promise<void>;
}

const markerOf = (tablePath: string): string => `${tablePath}.deleted`;

/** LevelDB keeps what was deleted in its files until it happens to rewrite them. This asks for a rewrite. */
export const markForScrubbing = (tablePath: string): Promise<void> => writeFile(markerOf(tablePath), '');

/** Rewrites the table's files, if that was asked for. The table must be closed. */
export async function scrubIfMarked(tablePath: string): Promise<void> {
  if (!existsSync(markerOf(tablePath))) return;
  const database = new Level(tablePath);
  await database.open();
  // `level` is typed for browsers too, and in Node it is classic-level.
  await (database as unknown as Compactable).compactRange('', '\uffff');
  await database.close();
  await rm(markerOf(tablePath));
}

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MANIFEST, MODEL_FILES, sha256 } from '../../src/extraction/model-files.ts';

/** The version follows from the files, so that other weights never pass for these. */
export function writeManifest(folder: string): void {
  const hashes = Object.fromEntries(MODEL_FILES.map((name) => [name, sha256(readFileSync(join(folder, name)))]));
  const version = sha256(JSON.stringify(hashes)).slice(0, 12);
  writeFileSync(join(folder, MANIFEST), `${JSON.stringify({ version, sha256: hashes }, null, 2)}\n`);
}

import { join } from 'node:path';
import { compileImport, type ImportSettings } from '../../src/ontology/compile/compile-import.ts';
import { layerTerminology } from '../../src/ontology/layers/layered.ts';
import { readTerminology } from '../../src/ontology/read/read-terminology.ts';
import { NO_OWN_TERMS } from '../../src/ontology/terminologies.ts';
import { loadParts } from '../../src/terminology/load.ts';
import { workspace } from '../cli/run.ts';

export type Files = Record<string, string | Buffer>;

export const shipped = loadParts();
const SETTINGS = { name: 'vet', language: 'en' };

function stored(files: Files) {
  const { folder } = workspace(files);
  return Object.keys(files).map((name) => ({ name, path: join(folder, name) }));
}

export const read = (files: Files) => readTerminology(stored(files), SETTINGS);

export async function imported(files: Files, settings: Partial<ImportSettings> = {}) {
  const compiled = await compileImport(
    stored(files),
    { ...SETTINGS, ...settings },
    layerTerminology(shipped, NO_OWN_TERMS),
  );
  const own = { ...NO_OWN_TERMS, imports: [{ name: 'vet', file: compiled.terms }] };
  return { ...compiled, own, terminology: layerTerminology(shipped, own) };
}

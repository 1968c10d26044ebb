import { writeFile } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { AnamnesisError, type ErrorCode } from '../../domain/errors.ts';
import { loadParts } from '../../terminology/load.ts';
import { layerTerminology } from '../layers/layered.ts';
import type { OwnTerms } from '../layers/own-terms.ts';
import type { StoredFile } from '../read/source-file.ts';
import { compileImport, type ImportCounts, type ImportSettings } from './compile-import.ts';

export interface CompileRequest {
  readonly files: readonly StoredFile[];
  readonly settings: ImportSettings;
  /** What the import is aligned with, besides the shipped terminology. */
  readonly below: OwnTerms;
  readonly paths: { readonly terms: string; readonly axioms: string };
}

export type CompileReply = { counts: ImportCounts } | { error: { code: ErrorCode; message: string } };

const { files, settings, below, paths } = workerData as CompileRequest;
const reply = (message: CompileReply) => parentPort!.postMessage(message);
try {
  const { terms, axioms, counts } = await compileImport(files, settings, layerTerminology(loadParts(), below));
  await Promise.all([writeFile(paths.terms, terms), writeFile(paths.axioms, axioms)]);
  reply({ counts });
} catch (error) {
  if (!(error instanceof AnamnesisError)) throw error;
  reply({ error: { code: error.code, message: error.message } });
}

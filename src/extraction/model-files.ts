import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { AnamnesisError } from '../domain/errors.ts';
import { packagePath } from '../package-path.ts';

export const SHIPPED_MODELS = packagePath('models');
export const MANIFEST = 'manifest.json';
export const MODEL_FILES = ['tokenizer.json', 'tagger.onnx', 'relater.onnx', 'validator.json'] as const;
export type ModelFile = (typeof MODEL_FILES)[number];

export interface Manifest {
  readonly version: string;
  readonly sha256: Readonly<Record<ModelFile, string>>;
}

export const sha256 = (content: Uint8Array | string): string => createHash('sha256').update(content).digest('hex');

function readOrRefuse<Content>(path: string, read: (bytes: Buffer) => Content): Content {
  try {
    return read(readFileSync(path));
  } catch (cause) {
    const message = `The model file ${basename(path)} is missing or damaged. Restore it, or install Anamnesis again.`;
    throw new AnamnesisError('MODEL_UNAVAILABLE', message, { cause });
  }
}

const readManifest = (folder: string): Manifest =>
  readOrRefuse(join(folder, MANIFEST), (bytes) => JSON.parse(bytes.toString()));

/** Loads no model. */
export const readModelVersion = (folder = SHIPPED_MODELS): string => readManifest(folder).version;

/** A model with damaged weights would load and give wrong answers, so each file is checked against the manifest. */
export function readModelFile(folder: string, name: ModelFile): Buffer {
  const expected = readManifest(folder).sha256[name];
  return readOrRefuse(join(folder, name), (bytes) => {
    if (sha256(bytes) !== expected) throw new Error(`Its SHA-256 is not the one in ${MANIFEST}.`);
    return bytes;
  });
}

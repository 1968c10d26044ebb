import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { AutoTokenizer, env } from '@xenova/transformers';
import { getModelFile, getModelJSON } from '@xenova/transformers/src/utils/hub.js';
import { Tensor } from 'onnxruntime-node';
import { AnamnesisError } from '../domain/errors.ts';
import { claimOf, evidenceOf } from './claim.ts';
import { openSession } from './networks.ts';
import type { Validator } from './validator.ts';

const ONNX_FILES = ['onnx/model_quantized.onnx', 'onnx/model.onnx', 'model.onnx'];
const MAX_TOKENS = 512;
// A second model is slow, and is not asked about what the first has all but ruled out.
const LEAST_TO_ASK = 0.2;

/** Only the model's files are fetched from the hub. No text leaves the machine. */
async function openModel(nameOrFolder: string) {
  const isFolder = existsSync(nameOrFolder);
  const source = isFolder ? resolve(nameOrFolder) : nameOrFolder;
  env.localModelPath = '/';
  const options = { local_files_only: isFolder, cache_dir: join(homedir(), '.cache', 'anamnesis') };
  const config: { label2id?: Record<string, number> } = await getModelJSON(source, 'config.json', true, options);
  const tokenizer = await AutoTokenizer.from_pretrained(source, options);
  const session = await openSession(
    await firstFound(ONNX_FILES.map((file) => () => getModelFile(source, file, true, options))),
  );
  const entailment = Object.entries(config.label2id ?? {}).find(([label]) => /^entail/i.test(label))?.[1];

  /** The model's first output for one text or a pair. */
  async function run(text: string, textPair?: string) {
    // Plain arrays: the tokenizer's own tensors need the runtime that the bundle leaves out.
    const encoded: Record<string, number[]> = tokenizer(text, {
      text_pair: textPair,
      truncation: true,
      max_length: MAX_TOKENS,
      return_tensor: false,
    });
    const { length } = encoded.input_ids!;
    const feeds = session.inputNames.map((name) => [
      name,
      new Tensor('int64', BigInt64Array.from(encoded[name] ?? Array(length).fill(0), BigInt), [1, length]),
    ]);
    return {
      length,
      values: (await session.run(Object.fromEntries(feeds)))[session.outputNames[0]!]!.data as Float32Array,
    };
  }
  return { entailment, run };
}

const firstFound = <Found>([attempt, ...others]: (() => Promise<Found>)[]): Promise<Found> =>
  others.length === 0 ? attempt!() : attempt!().catch(() => firstFound(others));

function meanDirection({ length, values }: { length: number; values: Float32Array }): number[] {
  const sums = Array<number>(values.length / length).fill(0);
  values.forEach((value, at) => (sums[at % sums.length]! += value));
  const norm = Math.hypot(...sums);
  return sums.map((sum) => sum / norm);
}

/**
 * Adds a second opinion to `first`, from a model that was never trained for this: an NLI model's probability that the
 * evidence entails the claim, or any other encoder's cosine between the two. The lower opinion counts.
 */
export async function withZeroShot(first: Validator, nameOrFolder: string): Promise<Validator> {
  const { entailment, run } = await openModel(nameOrFolder).catch((cause) => {
    const needs = `config.json, tokenizer.json, tokenizer_config.json and one of ${ONNX_FILES.join(', ')}`;
    throw new AnamnesisError(
      'MODEL_UNAVAILABLE',
      `The validator ${nameOrFolder} cannot be loaded. It must be a hub name or a folder with ${needs}.`,
      { cause },
    );
  });

  async function support(evidence: string, claim: string): Promise<number> {
    if (entailment !== undefined) {
      const odds = Array.from((await run(evidence, claim)).values, Math.exp);
      return odds[entailment]! / odds.reduce((sum, value) => sum + value);
    }
    const [a, b] = [meanDirection(await run(evidence)), meanDirection(await run(claim))];
    return Math.max(
      0,
      a.reduce((sum, value, at) => sum + value * b[at]!, 0),
    );
  }

  return async (text, candidates) => {
    const confidences = [...(await first(text, candidates))];
    for (const [at, candidate] of candidates.entries())
      if (confidences[at]! >= LEAST_TO_ASK)
        confidences[at] = Math.min(
          confidences[at]!,
          await support(evidenceOf(text, candidate), claimOf(text, candidate)),
        );
    return confidences;
  };
}

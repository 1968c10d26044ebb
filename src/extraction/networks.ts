import { InferenceSession, Tensor } from 'onnxruntime-node';
import { readModelFile } from './model-files.ts';
import type { TagScores } from './tags.ts';

type Inputs = Readonly<Record<string, readonly number[]>>;

export interface PairTable {
  /** A row of `FLAGS` for each span. */
  readonly flags: Float32Array;
  /** A row of `PAIR.width` for each ordered pair of spans. */
  readonly pairs: Float32Array;
  /** A row of `EVIDENCE_WIDTH` for each ordered pair: the state from which its scores were read. */
  readonly evidence: Float32Array;
}

export const EVIDENCE_WIDTH = 128;

/** One encoder pass. The relater reads its states, however often it is asked. */
export interface Encoding extends TagScores {
  relate(inputs: Inputs): Promise<PairTable>;
}

export type Encode = (inputs: Inputs) => Promise<Encoding>;

/** On one thread: documents side by side use cores better. */
export const openSession = (model: Uint8Array): Promise<InferenceSession> =>
  InferenceSession.create(model, {
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    enableMemPattern: false,
    logSeverityLevel: 4,
  });

// Always a batch of one: dynamic quantisation takes its scale from the whole batch.
const tensors = (inputs: Inputs) =>
  Object.fromEntries(
    Object.entries(inputs).map(([name, values]) => [
      name,
      new Tensor('int32', new Int32Array(values), [1, values.length]),
    ]),
  );

const floats = (tensor: Tensor | undefined) => tensor!.data as Float32Array;

export async function loadNetworks(folder: string): Promise<Encode> {
  const tagger = await openSession(readModelFile(folder, 'tagger.onnx'));
  const relater = await openSession(readModelFile(folder, 'relater.onnx'));
  return async (wordInputs) => {
    const { states, tags, ends } = await tagger.run(tensors(wordInputs));
    return {
      tags: floats(tags),
      ends: floats(ends),
      async relate(spanInputs) {
        const { flags, pairs, evidence } = await relater.run({ states: states!, ...tensors(spanInputs) });
        return { flags: floats(flags), pairs: floats(pairs), evidence: floats(evidence) };
      },
    };
  };
}

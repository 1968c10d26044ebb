import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Tensor } from 'onnxruntime-node';
import { trainingPython } from '../../scripts/training/python.ts';
import { splitWords } from '../../src/domain/words.ts';
import { openSession } from '../../src/extraction/networks.ts';
import { createTokenizer } from '../../src/extraction/tokenizer.ts';
import { packagePath } from '../../src/package-path.ts';

export const PEERS = packagePath('.cache/peers');
const BERT_POSITIONS = 512;

function exported(name: string): string {
  const [folder, ready] = [join(PEERS, name), join(PEERS, name, 'ready')];
  if (!existsSync(ready)) {
    trainingPython()('bench/peers/export_peers.py', [name, folder]);
    writeFileSync(ready, '');
  }
  return folder;
}

/** The tokens of BERT-base are the unit in which every contender's speed is counted. */
export async function bertBase() {
  const folder = exported('bert-base');
  const tokenizer = createTokenizer(JSON.parse(readFileSync(join(folder, 'tokenizer.json'), 'utf8')));
  const session = await openSession(readFileSync(join(folder, 'model.onnx')));
  return {
    tokenize(text: string): Int32Array {
      const ids = splitWords(text).flatMap((word) => tokenizer.encode(word.text).ids);
      return Int32Array.of(tokenizer.startId, ...ids.slice(0, BERT_POSITIONS - 2), tokenizer.endId);
    },
    run: (tokens: Int32Array) => session.run({ tokens: new Tensor('int32', tokens, [1, tokens.length]) }),
  };
}

/** A DistilBERT tagger under the current transformers.js, on the same ONNX Runtime as ours. */
export async function distilbertTagger(): Promise<(text: string) => Promise<unknown>> {
  const model = exported('distilbert');
  const folder = join(PEERS, 'node');
  if (!existsSync(join(folder, 'node_modules'))) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, 'package.json'),
      JSON.stringify({ overrides: { 'onnxruntime-node': `file:${packagePath('node_modules/onnxruntime-node')}` } }),
    );
    execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '@huggingface/transformers@3'], {
      cwd: folder,
      stdio: 'inherit',
    });
  }
  const { pipeline } = createRequire(join(folder, 'package.json'))('@huggingface/transformers');
  return pipeline('token-classification', model, {
    dtype: 'q8',
    local_files_only: true,
    session_options: { intraOpNumThreads: 1, interOpNumThreads: 1 },
  });
}

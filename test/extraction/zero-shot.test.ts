import { expect, it } from 'vitest';
import { packagePath } from '../../src/package-path.ts';
import { jsonLines, workspace } from '../cli/run.ts';

// Two tiny ONNX models whose answers can be worked out. The encoder counts four words: zoloft, nausea, caused and
// honestly. In the NLI model "caused" triples the odds of entailment, and "honestly" divides them by nine.
async function confidences(model: string, text: string) {
  const validator = packagePath(`test/fixtures/validators/${model}`);
  const { stdout, stderr } = await workspace().run(['extract', '--format', 'jsonl', '--validator', validator], text);
  expect(stderr).toBe('');
  return jsonLines(stdout)[0].relations.map(({ confidence }) => confidence);
}

it("caps a confidence at an NLI model's probability that the text entails the claim", async () => {
  expect(await confidences('nli', 'Zoloft gave me nausea.')).toEqual([0.75]);
  expect(await confidences('nli', 'Honestly Zoloft gave me nausea.')).toEqual([]);
});

it("caps it at an encoder's cosine between the two", async () => {
  expect(await confidences('encoder', 'Honestly Zoloft gave me nausea.')).toEqual([0.667]);
});

it('says what a folder must hold', async () => {
  const { status, stderr } = await workspace({ 'model/config.json': '{}' }).run('extract --validator model', 'Zoloft');
  expect(status).toBe(1);
  expect(stderr).toContain('a folder with config.json, tokenizer.json');
});

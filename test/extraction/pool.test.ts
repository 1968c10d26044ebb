import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { SHIPPED_MODELS } from '../../src/extraction/model-files.ts';
import { createExtractorPool } from '../../src/extraction/pool.ts';
import { extractor } from './vocabulary.ts';

function pool(settings) {
  const started = createExtractorPool(settings);
  onTestFinished(started.close);
  return started;
}

it('gives each text the result that it gets alone', async () => {
  const texts = ['Zoloft gave me nausea.', '', 'Xanax helps my panic attacks.', 'Can lithium cause acne?'];
  const { extract } = pool({ size: 2 });
  const results = await Promise.all(texts.map((text) => extract(text)));
  for (const [at, text] of texts.entries()) expect(results[at]).toEqual(await extractor.extract(text));
});

it('serves a waiting caller before background work', async () => {
  const { extract } = pool({ size: 1 });
  const order = [];
  await Promise.all(
    ['first', 'second', 'caller'].map((name) =>
      extract(name, {}, { background: name !== 'caller' }).then(() => order.push(name)),
    ),
  );
  expect(order).toEqual(['first', 'caller', 'second']);
});

it('tells callers to retry when too much is waiting', async () => {
  const { extract } = pool({ size: 1 });
  const results = await Promise.allSettled(Array.from({ length: 8 }, () => extract(' '.repeat(200_000))));
  expect(results.map((result: any) => result.reason?.code ?? 'done')).toEqual([
    ...Array(6).fill('done'),
    'RETRY_LATER',
    'RETRY_LATER',
  ]);
});

it('names a damaged model file, and works again once it is restored', async () => {
  const models = mkdtempSync(join(tmpdir(), 'anamnesis-models-'));
  onTestFinished(() => rmSync(models, { recursive: true }));
  cpSync(SHIPPED_MODELS, models, { recursive: true });
  const path = join(models, 'relater.onnx');
  const whole = readFileSync(path);
  writeFileSync(path, Buffer.from(whole).fill(0, 500_000, 500_100));
  const { extract } = pool({ size: 1, models });
  await expect(extract('Zoloft')).rejects.toMatchObject({
    code: 'MODEL_UNAVAILABLE',
    message: expect.stringContaining('relater.onnx'),
  });
  writeFileSync(path, whole);
  expect((await extract('Zoloft gave me nausea.')).relations).toHaveLength(1);
});

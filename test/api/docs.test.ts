import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createExtractor } from '../../src/extraction/extractor.ts';
import { packagePath } from '../../src/package-path.ts';
import { idOf, terminology } from '../support/scripted-extractor.ts';
import { startTestService } from '../support/test-service.ts';

it('the examples in docs/api.md run in order, and each finds something', async () => {
  const examples = readFileSync(packagePath('docs/api.md'), 'utf8').match(/(?<=```graphql\n)[^`]+/g)!;
  const service = await startTestService({ extractor: await createExtractor({ terminology }) });
  const variables = { id: '', sertraline: idOf('sertraline'), anxiety: idOf('anxiety') };
  expect(examples.length).toBeGreaterThan(3);
  for (const example of examples) {
    const answer = await service.ask(example, variables);
    variables.id = answer.id ?? variables.id;
    expect(answer.nodes ?? answer.relations ?? [answer], example).not.toEqual([]);
    await service.drain();
  }
});

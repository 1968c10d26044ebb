import { readFileSync } from 'node:fs';
import { generate } from '@graphql-codegen/cli';
import { buildSchema, parse, validate } from 'graphql';
import { expect, it } from 'vitest';
import codegen from '../codegen.ts';
import { EXAMPLES, exampleTexts } from '../src/console/examples.ts';
import { keysOf } from '../src/ui/format.ts';

it('has fresh operation types (npm run generate)', async () => {
  const [file] = (await generate({ ...codegen, silent: true }, false)) as { filename: string; content: string }[];
  expect(readFileSync(file!.filename, 'utf8') === file!.content).toBe(true);
});

it.each(keysOf(EXAMPLES))('offers a valid %s example in the console', (name) => {
  expect(validate(buildSchema(readFileSync('schema.graphql', 'utf8')), parse(exampleTexts(name).query))).toEqual([]);
});

import { readFileSync } from 'node:fs';
import { generate } from '@graphql-codegen/cli';
import {
  getNullableType,
  isEnumType,
  isInputObjectType,
  isObjectType,
  isSpecifiedScalarType,
  type GraphQLEnumType,
} from 'graphql';
import { describe, expect, it } from 'vitest';
import codegen from '../../codegen.ts';
import { SCOPES } from '../../src/access/principal.ts';
import { createSchema } from '../../src/api/schema.ts';
import { STRATEGIES } from '../../src/domain/extraction.ts';
import { CATEGORIES, CONCEPT_KINDS, OUTCOMES, PREDICATES, SPAN_KINDS } from '../../src/domain/relation.ts';
import { packagePath } from '../../src/package-path.ts';

const schema = createSchema();

describe('the schema', () => {
  it('describes every type, field, argument and value', () => {
    const types = Object.values(schema.getTypeMap()).filter(
      (type) => !type.name.startsWith('__') && !isSpecifiedScalarType(type),
    );
    const parts = types.flatMap((type) => {
      const fields = isObjectType(type) || isInputObjectType(type) ? Object.values<any>(type.getFields()) : [];
      return [
        type,
        ...fields,
        ...fields.flatMap((field) => field.args ?? []),
        ...(isEnumType(type) ? type.getValues() : []),
      ];
    });
    expect(parts.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
  });

  it("has the domain's values", () => {
    const valuesOf = (name: string) =>
      (getNullableType(schema.getType(name)) as GraphQLEnumType).getValues().map((value) => value.name);
    const enums = {
      Predicate: PREDICATES,
      Category: CATEGORIES,
      Outcome: OUTCOMES,
      Strategy: STRATEGIES,
      Scope: SCOPES,
    };
    for (const [name, values] of Object.entries({ ...enums, ContextKind: [...SPAN_KINDS, ...CONCEPT_KINDS] }))
      expect(valuesOf(name)).toEqual(expect.arrayContaining([...values]));
  });

  it('has fresh resolver types (npm run generate)', async () => {
    const files = (await generate({ ...codegen, silent: true }, false)) as { filename: string; content: string }[];
    const resolvers = files.find(({ filename }) => filename.startsWith('src/api/'))!;
    expect(readFileSync(packagePath(resolvers.filename), 'utf8') === resolvers.content).toBe(true);
  });
});

import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { buildSchema, defaultFieldResolver, getDirectiveValues, getNamedType, getNullableType } from 'graphql';
import { GraphQLError, isListType, isObjectType, valueFromASTUntyped } from 'graphql';
import type { GraphQLField, GraphQLFieldResolver, GraphQLScalarType, GraphQLSchema, ValueNode } from 'graphql';
import { requireAnyScope, type Scope } from '../access/principal.ts';
import { normalizeDate } from '../graph/document-input.ts';
import { packagePath } from '../package-path.ts';
import type { Context } from './context.ts';
import { RESOLVERS } from './resolvers/index.ts';

type Field = GraphQLField<unknown, Context>;
type Resolver = GraphQLFieldResolver<unknown, Context>;

function parseDate(value: unknown): string {
  try {
    return normalizeDate(value);
  } catch (error) {
    throw new GraphQLError((error as Error).message);
  }
}

/** A query or mutation that does not say who may use it stops the server from starting. */
function guardScopes(schema: GraphQLSchema, field: Field): void {
  const { resolve } = field;
  const anyOf = getDirectiveValues(schema.getDirective('requires')!, field.astNode!)?.anyOf as Scope[] | undefined;
  assert(anyOf && resolve, `${field.name} needs @requires and a resolver.`);
  field.resolve = (source, args, context, info) => {
    requireAnyScope(context.principal, anyOf);
    return resolve(source, args, context, info);
  };
}

function countObjects(field: Field): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = (source, args, context, info) => {
    const count = (list: unknown) => (context.budget.listObjects(Array.isArray(list) ? list.length : 0), list);
    const list = resolve(source, args, context, info);
    return list instanceof Promise ? list.then(count) : count(list);
  };
}

export function createSchema(): GraphQLSchema {
  const schema = buildSchema(readFileSync(packagePath('schema.graphql'), 'utf8'));
  Object.assign(schema.getType('DateTime') as GraphQLScalarType, {
    parseValue: parseDate,
    parseLiteral: (node: ValueNode) => parseDate(valueFromASTUntyped(node)),
  });

  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || type.name.startsWith('__')) continue;
    const resolvers = RESOLVERS.map((part) => (part as Record<string, Record<string, Resolver>>)[type.name]);
    for (const field of Object.values<Field>(type.getFields())) {
      field.resolve = resolvers.find((ofType) => ofType?.[field.name])?.[field.name];
      if (type === schema.getQueryType() || type === schema.getMutationType()) guardScopes(schema, field);
      if (isListType(getNullableType(field.type)) && isObjectType(getNamedType(field.type))) countObjects(field);
    }
  }
  return schema;
}

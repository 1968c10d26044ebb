import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { buildSchema, defaultFieldResolver, getDirectiveValues, getNamedType, getNullableType } from 'graphql';
import { GraphQLError, isListType, isObjectType, valueFromASTUntyped } from 'graphql';
import type { GraphQLField, GraphQLFieldResolver, GraphQLScalarType, GraphQLSchema, ValueNode } from 'graphql';
import { requireAnyScope, type Scope } from '../access/principal.ts';
import { normalizeDate } from '../graph/document-input.ts';
import { packagePath } from '../package-path.ts';
import type { Budget } from './budget.ts';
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

type Charge = (budget: Budget, value: unknown) => void;

const chargeObjects: Charge = (budget, list) => budget.listObjects(Array.isArray(list) ? list.length : 0);
const chargeText: Charge = (budget, value) =>
  budget.sendCharacters(typeof value === 'string' ? value.length : (JSON.stringify(value)?.length ?? 0));

function chargeFor({ type }: Field): Charge | undefined {
  const named = getNamedType(type);
  if (isListType(getNullableType(type))) return isObjectType(named) ? chargeObjects : undefined;
  return named.name === 'String' || named.name === 'JSON' ? chargeText : undefined;
}

/** Aliases and lists can repeat one long value many times over, so an answer is measured as it is built. */
function chargeToBudget(field: Field): void {
  const { resolve = defaultFieldResolver } = field;
  const charge = chargeFor(field);
  if (!charge) return;
  field.resolve = (source, args, context, info) => {
    const result = resolve(source, args, context, info);
    if (result instanceof Promise) return result.then((value) => (charge(context.budget, value), value));
    charge(context.budget, result);
    return result;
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
      chargeToBudget(field);
    }
  }
  return schema;
}

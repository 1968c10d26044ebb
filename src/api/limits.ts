import { getNamedType, getVariableValues, isObjectType, Kind, valueFromASTUntyped } from 'graphql';
import type {
  DocumentNode,
  FieldNode,
  GraphQLObjectType,
  GraphQLSchema,
  OperationDefinitionNode,
  SelectionSetNode,
} from 'graphql';
import { AnamnesisError } from '../domain/errors.ts';

export const LIMITS = {
  requestBytes: 5_000_000,
  /** Validation takes time with the square of a query's fields. */
  queryTokens: 5000,
  depth: 15,
  aliases: 50,
  pageSize: 1000,
  cost: 250_000,
} as const;

/** A field costs 1 for each object that it is asked of. These do real work of their own. */
const FIELD_COSTS: Readonly<Record<string, number>> = {
  'Query.extract': 10_000,
  'Query.exportDocument': 10_000,
  'Query.sparql': 100_000,
  'Query.uploadColumns': 50_000,
  'Association.evidence': 20,
  'Association.contextCounts': 20,
  'Collection.figures': 1000,
  'Job.failures': 100,
};
const ROOT_FIELD_COST = 2000;
/** The standard introspection query is deeper than any other needs to be. Validation bounds its lists. */
const INTROSPECTION_DEPTH = 25;

const overLimit = (what: string, limit: number, advice = '') =>
  new AnamnesisError(
    'LIMIT_EXCEEDED',
    `The query's ${what} is over the limit of ${limit.toLocaleString('en-US')}.${advice}`,
  );

/** Refuses a valid operation that asks for too much, before any of it runs. Stops at the first limit that is passed. */
export function checkOperation(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  inputs: Readonly<Record<string, unknown>> = {},
): void {
  const fragments = new Map(
    document.definitions.flatMap((node) => (node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node]] : [])),
  );
  // Only page sizes matter here, and coercing a thousand documents twice would be waste.
  const numbers = operation.variableDefinitions?.filter(({ type }) => {
    const named = type.kind === Kind.NON_NULL_TYPE ? type.type : type;
    return named.kind === Kind.NAMED_TYPE && named.name.value === 'Int';
  });
  const variables = getVariableValues(schema, numbers ?? [], inputs).coerced;
  const root = schema.getRootType(operation.operation);
  // Execution refuses these, and says why.
  if (!variables || !root) return;
  let [cost, aliases] = [0, 0];

  function spend(amount: number): void {
    if ((cost += amount) > LIMITS.cost) throw overLimit('cost', LIMITS.cost, ' Ask for smaller pages or fewer fields.');
  }

  function pageSizeOf(parent: GraphQLObjectType, node: FieldNode): number {
    const given = node.arguments?.find(({ name }) => name.value === 'first');
    const byDefault = parent.getFields()[node.name.value]!.args.find(({ name }) => name === 'first')?.defaultValue;
    const size = ((given && valueFromASTUntyped(given.value, variables)) ?? byDefault ?? 1) as number;
    if (size < 1) throw new AnamnesisError('BAD_USER_INPUT', '`first` must be at least 1.');
    if (size > LIMITS.pageSize) throw overLimit('page size', LIMITS.pageSize);
    return size;
  }

  function walk({ selections }: SelectionSetNode, parent: GraphQLObjectType | undefined, depth: number, times: number) {
    const maxDepth = parent ? LIMITS.depth : INTROSPECTION_DEPTH;
    if (depth > maxDepth) throw overLimit('depth', maxDepth);
    for (const node of selections) {
      if (node.kind !== Kind.FIELD) {
        spend(1);
        walk(
          (node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value)!).selectionSet,
          parent,
          depth,
          times,
        );
        continue;
      }
      if (node.alias && ++aliases > LIMITS.aliases) throw overLimit('number of aliases', LIMITS.aliases);
      const field = parent?.getFields()[node.name.value];
      spend(times * (FIELD_COSTS[`${parent?.name}.${node.name.value}`] ?? (depth === 1 ? ROOT_FIELD_COST : 1)));
      if (!node.selectionSet) continue;
      const type = getNamedType(field?.type);
      walk(
        node.selectionSet,
        isObjectType(type) ? type : undefined,
        depth + 1,
        times * (field ? pageSizeOf(parent!, node) : 1),
      );
    }
  }
  walk(operation.selectionSet, root, 1, 1);
}

import type { ConsumedCapacity, DynamoDBClient } from '@aws-sdk/client-dynamodb';

export interface Capacity {
  readonly readUnits: number;
  readonly writeUnits: number;
}

const READS = /^(GetItem|BatchGetItem|Query)/;

/** Adds up what DynamoDB would charge for a client's calls to one table. Call it before the client's first request. */
export function meterCapacity(client: DynamoDBClient, tableName: string): () => Capacity {
  const total = { readUnits: 0, writeUnits: 0 };
  client.middlewareStack.add(
    (next, { commandName = '' }) =>
      async (args) => {
        const result = await next({ ...args, input: { ...args.input, ReturnConsumedCapacity: 'TOTAL' } as never });
        const { ConsumedCapacity = [] } = result.output as { ConsumedCapacity?: ConsumedCapacity | ConsumedCapacity[] };
        for (const { TableName, CapacityUnits = 0 } of [ConsumedCapacity].flat())
          if (TableName === tableName) total[READS.test(commandName) ? 'readUnits' : 'writeUnits'] += CapacityUnits;
        return result;
      },
    { step: 'initialize' },
  );
  return () => ({ ...total });
}

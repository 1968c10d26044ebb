import { Readable } from 'node:stream';
import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';

const THROTTLED = JSON.stringify({ __type: 'com.amazonaws.dynamodb.v20120810#ProvisionedThroughputExceededException' });

/** Makes DynamoDB behave as it does under load: it throttles, leaves batches unfinished, and loses replies. */
export function injectFaults(client: DynamoDBClient, table: string, random: () => number) {
  const injected = { throttled: 0, unprocessed: 0, lostReplies: 0 };

  // Below the SDK's retries, where the wire is.
  client.middlewareStack.add(
    (next, { commandName = '' }) =>
      async (args) => {
        const draw = /Table/.test(commandName) ? 1 : random();
        if (draw < 0.02 && ++injected.throttled) {
          const headers = { 'content-type': 'application/x-amz-json-1.0' };
          return { response: { statusCode: 400, headers, body: Readable.from([Buffer.from(THROTTLED)]) } };
        }
        const result = await next(args);
        if (draw >= 0.05) return result;
        injected.lostReplies++;
        (result.response as { body: Readable }).body.resume();
        throw Object.assign(new Error('socket hang up'), { name: 'TimeoutError' });
      },
    { step: 'deserialize', priority: 'low' },
  );

  client.middlewareStack.add(
    (next, { commandName = '' }) =>
      async (args) => {
        const request = (args.input as any).RequestItems?.[table];
        const all = request?.Keys ?? request ?? [];
        if (all.length < 2 || random() < 0.5) return next(args);
        injected.unprocessed++;
        const part = (items: unknown[]) => ({ [table]: request.Keys ? { ...request, Keys: items } : items });
        const result = await next({ ...args, input: { RequestItems: part(all.slice(0, 1)) } as never });
        Object.assign(result.output, {
          [commandName.includes('Get') ? 'UnprocessedKeys' : 'UnprocessedItems']: part(all.slice(1)),
        });
        return result;
      },
    { step: 'initialize' },
  );
  return injected;
}

import {
  BatchGetItemCommand,
  BatchWriteItemCommand,
  DeleteItemCommand,
  GetItemCommand,
  PutItemCommand,
  QueryCommand,
  UpdateItemCommand,
  type AttributeValue,
  type DynamoDBClient,
  type WriteRequest,
} from '@aws-sdk/client-dynamodb';
import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import pMap from 'p-map';
import { backOff, storeIsBusy } from './backoff.ts';
import { inBatchesOf } from './batches.ts';
import { checkStoredFormat, STORED_FORMAT } from './stored-format.ts';

export interface Key {
  readonly pk: string;
  readonly sk: string;
}

export interface Range {
  readonly prefix?: string;
  /** A sort key, left out of the range. */
  readonly after?: string | undefined;
  readonly backwards?: boolean;
  /** The most items in one reply. */
  readonly limit?: number;
  /** Only these attributes and the key. */
  readonly attributes?: readonly string[];
}

export interface Page<T> {
  readonly items: readonly T[];
  /** The `after` of the next page, which an empty page can have too. */
  readonly next: string | undefined;
}

/** What an item must hold for a write to apply. An attribute given as undefined must be absent. */
export type Expected = Readonly<Record<string, string | number | undefined>>;
export const NO_ITEM: Expected = { pk: undefined };

type Attributes = Record<string, AttributeValue>;

const THROTTLED = new Set(['ProvisionedThroughputExceededException', 'ThrottlingException', 'RequestLimitExceeded']);

const encode = (values: object): Attributes => marshall(values, { removeUndefinedValues: true });
const encodeKey = ({ pk, sk }: Key): Attributes => ({ pk: { S: pk }, sk: { S: sk } });
const encodeItem = (item: Key): Attributes => encode({ ...item, format: STORED_FORMAT });

function decode<T>(attributes: Attributes): T {
  const item = unmarshall(attributes);
  checkStoredFormat(item.format);
  return item as T;
}

function expressionParts(expected: Expected, values: object = {}) {
  const named = Object.entries({ ...expected, ...values });
  const given = [
    ...Object.entries(expected).map(([name, value]) => [`:was_${name}`, value]),
    ...Object.entries(values).map(([name, value]) => [`:${name}`, value]),
  ].filter(([, value]) => value !== undefined);
  return {
    ConditionExpression: Object.entries(expected)
      .map(([name, value]) => (value === undefined ? `attribute_not_exists(#${name})` : `#${name} = :was_${name}`))
      .join(' AND '),
    ExpressionAttributeNames: Object.fromEntries(named.map(([name]) => [`#${name}`, name])),
    // DynamoDB refuses an empty map of values.
    ExpressionAttributeValues: given.length > 0 ? encode(Object.fromEntries(given)) : undefined,
  };
}

/** The SDK has already retried by the time that throttling shows here. */
const answer = <T>(request: Promise<T>): Promise<T> =>
  request.catch((error: Error) => Promise.reject(THROTTLED.has(error.name) ? storeIsBusy(error) : error));

const applied = (write: Promise<unknown>): Promise<boolean> =>
  answer(write).then(
    () => true,
    (error: Error) => (error.name === 'ConditionalCheckFailedException' ? false : Promise.reject(error)),
  );

/** Sends a batch until nothing comes back unprocessed, pausing whenever a round gets nowhere. */
async function untilProcessed<T>(batch: T[], send: (pending: T[]) => Promise<T[] | undefined>): Promise<void> {
  for (let pending = batch, stalls = 0; pending.length > 0;) {
    const left = (await send(pending)) ?? [];
    if (left.length === pending.length) await backOff(stalls++);
    pending = left;
  }
}

export type Table = ReturnType<typeof openTable>;

/**
 * Plain objects in and out of DynamoDB. Every read is strongly consistent. A conditional write can answer false after
 * it applied, when the SDK repeats it for a lost reply: read again rather than undo.
 */
export function openTable(client: DynamoDBClient, TableName: string) {
  async function page<T extends Key>(pk: string, range: Range = {}): Promise<Page<T>> {
    const { prefix, after, backwards, limit = 1000, attributes } = range;
    const names = attributes && [...new Set(['pk', 'sk', 'format', ...attributes])];
    const query = new QueryCommand({
      TableName,
      ConsistentRead: true,
      KeyConditionExpression: prefix ? 'pk = :pk AND begins_with(sk, :prefix)' : 'pk = :pk',
      ExpressionAttributeValues: encode({ ':pk': pk, ':prefix': prefix || undefined }),
      ProjectionExpression: names?.map((name) => `#${name}`).join(', '),
      ExpressionAttributeNames: names && Object.fromEntries(names.map((name) => [`#${name}`, name])),
      ExclusiveStartKey: after ? encodeKey({ pk, sk: after }) : undefined,
      ScanIndexForward: !backwards,
      Limit: limit,
    });
    const { Items = [], LastEvaluatedKey } = await answer(client.send(query));
    return { items: Items.map(decode<T>), next: LastEvaluatedKey?.sk?.S };
  }

  async function* items<T extends Key>(pk: string, range: Range = {}): AsyncGenerator<T> {
    let after = range.after;
    do {
      const found = await page<T>(pk, { ...range, after });
      yield* found.items;
      after = found.next;
    } while (after);
  }

  async function writeMany(requests: WriteRequest[]): Promise<void> {
    const send = async (pending: WriteRequest[]) => {
      const write = new BatchWriteItemCommand({ RequestItems: { [TableName]: pending } });
      return (await answer(client.send(write))).UnprocessedItems?.[TableName];
    };
    await pMap(inBatchesOf(25, requests), (batch) => untilProcessed(batch, send), { concurrency: 4 });
  }

  return {
    page,
    items,

    async all<T extends Key>(pk: string, range?: Range): Promise<T[]> {
      const found: T[] = [];
      for await (const item of items<T>(pk, range)) found.push(item);
      return found;
    },

    async get<T extends Key>(key: Key): Promise<T | undefined> {
      const read = new GetItemCommand({ TableName, Key: encodeKey(key), ConsistentRead: true });
      const { Item } = await answer(client.send(read));
      return Item && decode<T>(Item);
    },

    /** Those that exist, by sort key. */
    async getMany<T extends Key>(pk: string, sortKeys: readonly string[]): Promise<Map<string, T>> {
      const found = new Map<string, T>();
      const send = async (Keys: Attributes[]) => {
        const read = new BatchGetItemCommand({ RequestItems: { [TableName]: { Keys, ConsistentRead: true } } });
        const { Responses, UnprocessedKeys } = await answer(client.send(read));
        for (const item of Responses?.[TableName]?.map(decode<T>) ?? []) found.set(item.sk, item);
        return UnprocessedKeys?.[TableName]?.Keys;
      };
      const keys = [...new Set(sortKeys)].map((sk) => encodeKey({ pk, sk }));
      await pMap(inBatchesOf(100, keys), (batch) => untilProcessed(batch, send), { concurrency: 4 });
      return found;
    },

    async put<T extends Key>(item: T): Promise<void> {
      await answer(client.send(new PutItemCommand({ TableName, Item: encodeItem(item) })));
    },

    putIf: <T extends Key>(item: T, expected: Expected): Promise<boolean> =>
      applied(client.send(new PutItemCommand({ TableName, Item: encodeItem(item), ...expressionParts(expected) }))),

    putMany: <T extends Key>(many: readonly T[]): Promise<void> =>
      writeMany(many.map((item) => ({ PutRequest: { Item: encodeItem(item) } }))),

    /** Sets attributes of an item, if it exists and is as expected. */
    set(key: Key, values: object, expected: Expected = {}): Promise<boolean> {
      const UpdateExpression = `SET ${Object.keys(values).map((name) => `#${name} = :${name}`)}`;
      const parts = expressionParts({ pk: key.pk, ...expected }, values);
      return applied(
        client.send(new UpdateItemCommand({ TableName, Key: encodeKey(key), UpdateExpression, ...parts })),
      );
    },

    deleteIf: (key: Key, expected: Expected): Promise<boolean> =>
      applied(client.send(new DeleteItemCommand({ TableName, Key: encodeKey(key), ...expressionParts(expected) }))),

    deleteMany: (keys: readonly Key[]): Promise<void> =>
      writeMany(keys.map((key) => ({ DeleteRequest: { Key: encodeKey(key) } }))),
  };
}

/** The value of the table's time-to-live attribute. */
export const expiryInDays = (days: number): number => Math.floor(Date.now() / 1000) + days * 86_400;

import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { openTable, type Table } from '../graph/table.ts';
import { createApiKey } from './api-keys.ts';
import type { Scope } from './principal.ts';
import { setQuota, type Quota } from './usage.ts';

interface Target {
  readonly tableName: string;
  readonly tenant: string;
}

/** What no tenant may do for itself is done straight on a deployed table, with AWS credentials from the environment. */
async function onTable<T>(tableName: string, work: (table: Table) => Promise<T>): Promise<T> {
  const client = new DynamoDBClient();
  try {
    return await work(openTable(client, tableName));
  } finally {
    client.destroy();
  }
}

/** A tenant exists from its first key on. */
export const createKeyOnTable = ({
  tableName,
  tenant,
  name,
  scopes,
}: Target & { name: string; scopes: readonly Scope[] }) =>
  onTable(tableName, (table) => createApiKey(table, tenant, name, scopes));

export const setQuotaOnTable = ({ tableName, tenant, quota }: Target & { quota: Quota }) =>
  onTable(tableName, (table) => setQuota(table, tenant, quota));

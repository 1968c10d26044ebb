/** The one table, as the stack and the local server both create it. It has no index: every read is consistent. */
export const TABLE_DEFINITION = {
  /** A string that starts with the tenant. */
  partitionKey: 'pk',
  /** A string. */
  sortKey: 'sk',
  /** Seconds since 1970. Set on jobs and usage, never on documents. */
  timeToLiveAttribute: 'expiresAt',
} as const;

/** Every partition key is made here, and starts with the tenant, whose name holds no `#`. */
export const tenantPartition = (
  tenant: string,
  kind: 'collections' | 'jobs' | 'keys' | 'usage' | 'settings' | 'terminology',
): string => `${tenant}#${kind}`;

export const stepsPartition = (tenant: string, jobId: string): string => `${tenant}#steps#${jobId}`;

/** Deleting a collection empties each of these. */
export const COLLECTION_PARTITIONS = ['documents', 'parts'] as const;

/** A collection as keys name it. One that is deleted and made again has another id. */
export interface CollectionKey {
  readonly tenant: string;
  readonly id: string;
}

export const collectionPartition = ({ tenant, id }: CollectionKey, kind: (typeof COLLECTION_PARTITIONS)[number]) =>
  `${tenant}#${kind}#${id}`;

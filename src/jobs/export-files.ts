import { createMeter, dayOf, readQuota, readUsage } from '../access/usage.ts';
import { AnamnesisError } from '../domain/errors.ts';
import { BLOB_EXPIRY_DAYS } from '../graph/blob-prefixes.ts';
import { collectionPrefix } from '../graph/blob-store.ts';
import { noSuchCollection, reloadCollection, type CollectionRef } from '../graph/collections.ts';
import { newId, timeOfId } from '../graph/ids.ts';
import type { Job } from './job.ts';
import type { Services } from './services.ts';

export interface ExportFile {
  readonly name: string;
  readonly key: string;
  readonly bytes: number;
}

/** The output of a job that makes files. */
export interface FilesOutput {
  readonly files: readonly ExportFile[];
  /** Those whose words the files may hold. */
  readonly collections: readonly CollectionRef[];
}

/** A new place each time, so that two runs of one step never write over each other. */
export const newExportFolder = (collection: CollectionRef): string =>
  `${collectionPrefix(collection, 'exports')}${newId()}/`;

async function allExist({ table }: Services, collections: readonly CollectionRef[]): Promise<boolean> {
  return (await Promise.all(collections.map((it) => reloadCollection(table, it)))).every(Boolean);
}

/** A tenant that has used up its bytes is refused before the work, not after it. */
export async function checkBytesLeft({ table, defaultQuota }: Services, tenant: string): Promise<void> {
  const { exportBytes: quota } = await readQuota(table, tenant, defaultQuota);
  if (quota === undefined) return;
  const [today] = await readUsage(table, tenant, dayOf(Date.now()));
  if ((today?.exportBytes ?? 0) >= quota)
    throw new AnamnesisError('QUOTA_EXCEEDED', "Today's bytes of exports are used up. They start again at 00:00 UTC.");
}

/** Charges the job's files so far as one sum, which a second run writes over. */
export function chargeFiles({ table, defaultQuota }: Services, job: Job, files: readonly ExportFile[]): Promise<void> {
  const meter = createMeter(table, defaultQuota, { id: job.id, day: job.createdAt.slice(0, 10) });
  return meter.charge(job.tenant, { exportBytes: files.reduce((sum, { bytes }) => sum + bytes, 0) });
}

/** To be called after files are stored: a deletion that passed by meanwhile did not find them. */
export async function dropIfDeleted(services: Services, { files, collections }: FilesOutput): Promise<void> {
  if (await allExist(services, collections)) return;
  await services.blobs.delete(files.map(({ key }) => key));
  throw noSuchCollection();
}

/** The bucket may keep a file for up to a day past its expiry, but no address is given for it. */
export async function liveFiles(services: Services, job: Job) {
  const { files = [], collections = [] } = (job.summary?.output ?? {}) as Partial<FilesOutput>;
  const expiry = timeOfId(job.id) + BLOB_EXPIRY_DAYS * 86_400_000;
  if (files.length === 0 || expiry <= Date.now() || !(await allExist(services, collections))) return [];
  return files.map((file) => ({ ...file, expiresAt: new Date(expiry).toISOString() }));
}

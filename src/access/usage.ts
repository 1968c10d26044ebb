import { AnamnesisError } from '../domain/errors.ts';
import { newId } from '../graph/ids.ts';
import { oneAtATime } from '../graph/one-at-a-time.ts';
import { tenantPartition } from '../graph/partitions.ts';
import { expiryInDays, type Key, type Table } from '../graph/table.ts';
import { checkTenant } from './principal.ts';

export const USAGE_DAYS = 366;

export interface Amounts {
  readonly characters: number;
  readonly documents: number;
  readonly jobs: number;
  readonly exportBytes: number;
}

/** For one UTC day. What is left out has no limit. */
export interface Quota {
  readonly characters?: number | undefined;
  readonly jobs?: number | undefined;
  readonly exportBytes?: number | undefined;
}

export interface Meter {
  /** Throws QUOTA_EXCEEDED, and charges nothing, if this would take the tenant past its quota. Below 0 refunds. */
  charge(tenant: string, amounts: Partial<Amounts>): Promise<void>;
  /** Charges whatever the quota says. */
  record(tenant: string, amounts: Partial<Amounts>): Promise<void>;
}

const NOTHING: Amounts = { characters: 0, documents: 0, jobs: 0, exportBytes: 0 };
const UNITS = { characters: 'characters', jobs: 'jobs', exportBytes: 'bytes of exports' } as const;

const plus = (a: Amounts, b: Partial<Amounts>): Amounts => ({
  characters: a.characters + (b.characters ?? 0),
  documents: a.documents + (b.documents ?? 0),
  jobs: a.jobs + (b.jobs ?? 0),
  exportBytes: a.exportBytes + (b.exportBytes ?? 0),
});

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

const quotaKey = (tenant: string): Key => ({ pk: tenantPartition(tenant, 'settings'), sk: 'quota' });

export async function readQuota(table: Table, tenant: string, defaults: Quota): Promise<Quota> {
  const own = await table.get<Key & Quota>(quotaKey(tenant));
  return {
    characters: own?.characters ?? defaults.characters,
    jobs: own?.jobs ?? defaults.jobs,
    exportBytes: own?.exportBytes ?? defaults.exportBytes,
  };
}

/** Replaces the tenant's own quota. What is left out goes back to the default. */
export async function setQuota(table: Table, tenant: string, { characters, jobs, exportBytes }: Quota): Promise<void> {
  checkTenant(tenant);
  if ([characters, jobs, exportBytes].some((limit = 0) => !Number.isSafeInteger(limit) || limit < 0))
    throw new AnamnesisError('BAD_USER_INPUT', 'A quota must be a whole number, 0 or more.');
  await table.put({ ...quotaKey(tenant), characters, jobs, exportBytes });
}

/** The days with any use from `firstDay` on, newest first. */
export async function readUsage(table: Table, tenant: string, firstDay: string) {
  const days = new Map<string, Amounts>();
  for await (const row of table.items<Key & Amounts>(tenantPartition(tenant, 'usage'), { after: firstDay })) {
    const day = row.sk.slice(0, firstDay.length);
    days.set(day, plus(days.get(day) ?? NOTHING, row));
  }
  return [...days].map(([day, amounts]) => ({ day, ...amounts })).reverse();
}

async function checkQuota(table: Table, tenant: string, day: string, quota: Quota, amounts: Partial<Amounts>) {
  const limited = (['characters', 'jobs', 'exportBytes'] as const).filter(
    (name) => (amounts[name] ?? 0) > 0 && quota[name] !== undefined,
  );
  if (limited.length === 0) return;
  const used = (await table.all<Key & Amounts>(tenantPartition(tenant, 'usage'), { prefix: day })).reduce(
    plus,
    NOTHING,
  );
  const over = limited.find((name) => used[name] > quota[name]!);
  if (over)
    throw new AnamnesisError(
      'QUOTA_EXCEEDED',
      `This would pass the quota of ${quota[over]!.toLocaleString('en-US')} ${UNITS[over]} a day, which starts again at 00:00 UTC.`,
    );
}

/**
 * Each meter writes its own running totals to an item of its own, and a day's use is their sum: a repeated write
 * counts nothing twice. A process has one meter. So has a job that charges as it goes, with its own id and day, so
 * that a second run writes over the first.
 */
export function createMeter(table: Table, defaults: Quota, job?: { readonly id: string; readonly day: string }): Meter {
  const id = job?.id ?? newId();
  const running = new Map<string, { day: string; totals: Amounts }>();
  const inTurn = oneAtATime();

  async function add(tenant: string, amounts: Partial<Amounts>, isLimited: boolean): Promise<void> {
    const day = job?.day ?? dayOf(Date.now());
    const before = running.get(tenant)?.day === day ? running.get(tenant)!.totals : NOTHING;
    const key = { pk: tenantPartition(tenant, 'usage'), sk: `${day}#${id}` };
    const write = (totals: Amounts) => table.put({ ...key, ...totals, expiresAt: expiryInDays(USAGE_DAYS + 1) });
    const totals = plus(before, amounts);
    // Written before it is checked, so that of two meters that race, at least one sees the other.
    const [quota] = await Promise.all([readQuota(table, tenant, defaults), write(totals)]);
    try {
      if (isLimited) await checkQuota(table, tenant, day, quota, amounts);
    } catch (error) {
      await write(before);
      throw error;
    }
    running.set(tenant, { day, totals });
  }

  return {
    charge: (tenant, amounts) => inTurn(tenant, () => add(tenant, amounts, true)),
    record: (tenant, amounts) => inTurn(tenant, () => add(tenant, amounts, false)),
  };
}

import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import { z } from 'zod';

const origin = z
  .string()
  .refine((value) => URL.canParse(value) && new URL(value).origin === value, 'Expected an origin: https://example.org');
const memory = z.int().min(1024).max(10_240);

const settingsSchema = z.strictObject({
  /** Web pages, other than the explorer, that may call the API. */
  corsOrigins: z.array(origin).default([]),
  /** Admits front ends with tokens from this issuer. Without it only API keys are accepted. */
  oidc: z
    .strictObject({
      issuer: z.url({ protocol: /^https$/ }),
      audience: z.string().min(1),
      tenantClaim: z.string().min(1).optional(),
    })
    .optional(),
  /** The most workers at a time. */
  workerConcurrency: z.int().min(2).max(1000).default(5),
  /** The most API functions at a time. It is reserved out of the account's limit, which a new account cannot spare. */
  apiConcurrency: z.int().positive().optional(),
  /** For each route, over all callers. Bursts may be twice this. */
  requestsPerSecond: z.int().positive().default(100),
  // 1,769 MB is one whole core.
  apiMemoryMb: memory.default(1769),
  workerMemoryMb: memory.default(1769),
  /** Each tenant's quotas, unless it has its own. */
  dailyCharacters: z.int().positive().optional(),
  dailyJobs: z.int().positive().optional(),
  dailyExportBytes: z.int().positive().optional(),
  logRetentionDays: z.enum(RetentionDays).default(RetentionDays.ONE_MONTH),
  backupDays: z.int().min(1).max(35).default(35),
  eventBusName: z.string().min(1).default('default'),
  /** An SNS topic that the alarms notify. */
  alarmTopicArn: z.string().min(1).optional(),
});

export type SettingsInput = z.input<typeof settingsSchema>;
export type Settings = z.output<typeof settingsSchema>;

export function readSettings(input: unknown): Settings {
  const { data, error } = settingsSchema.safeParse(input);
  if (error) throw new Error(`The Anamnesis settings are not valid.\n${z.prettifyError(error)}`);
  return data;
}

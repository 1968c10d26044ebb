import type { OidcSettings } from '../../access/oidc.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

export function readSettings(env: Environment) {
  function required(name: string): string {
    if (!env[name]) throw new Error(`The environment variable ${name} is not set.`);
    return env[name];
  }
  function count(name: string, byDefault: number): number {
    const value = Number(env[name] || byDefault);
    if (!Number.isSafeInteger(value) || value < 0) throw new Error(`${name} must be a whole number, 0 or more.`);
    return value;
  }
  const oidc = (): OidcSettings => ({
    issuer: required('ANAMNESIS_OIDC_ISSUER'),
    audience: required('ANAMNESIS_OIDC_AUDIENCE'),
    tenantClaim: env.ANAMNESIS_OIDC_TENANT_CLAIM || 'tenant',
  });

  return {
    table: required('ANAMNESIS_TABLE'),
    bucket: required('ANAMNESIS_BUCKET'),
    queueUrl: required('ANAMNESIS_QUEUE_URL'),
    eventBus: env.ANAMNESIS_EVENT_BUS || 'default',
    quota: {
      characters: count('ANAMNESIS_DAILY_CHARACTERS', 100_000_000),
      jobs: count('ANAMNESIS_DAILY_JOBS', 100_000),
      exportBytes: count('ANAMNESIS_DAILY_EXPORT_BYTES', 50_000_000_000),
    },
    /** Lambda sets it. */
    memoryBytes: count('AWS_LAMBDA_FUNCTION_MEMORY_SIZE', 1769) * 2 ** 20,
    oidc: env.ANAMNESIS_OIDC_ISSUER || env.ANAMNESIS_OIDC_AUDIENCE ? oidc() : undefined,
    /** Set for emulators only. */
    endpoint: env.AWS_ENDPOINT_URL,
  };
}

export type Settings = ReturnType<typeof readSettings>;

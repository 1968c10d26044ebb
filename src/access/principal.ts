import { AnamnesisError } from '../domain/errors.ts';

export const SCOPES = ['READ', 'WRITE', 'CURATE', 'ADMIN'] as const;
export type Scope = (typeof SCOPES)[number];

/** Who is calling, as the credential says. Nothing else in a request can name a tenant or a person. */
export interface Principal {
  readonly tenant: string;
  readonly id: string;
  readonly name: string;
  readonly scopes: readonly Scope[];
}

/** A tenant's name starts table keys, blob keys and API keys, so it holds none of their separators. */
export const isTenant = (name: unknown): name is string =>
  typeof name === 'string' && /^[a-z0-9][\w-]{0,63}$/i.test(name);

export function checkTenant(name: string): void {
  if (!isTenant(name))
    throw new AnamnesisError(
      'BAD_USER_INPUT',
      "A tenant's name is 1 to 64 letters, digits, - and _, and starts with a letter or a digit.",
    );
}

export function requireAnyScope({ scopes }: Principal, anyOf: readonly Scope[]): void {
  if (anyOf.length === 0 || scopes.some((scope) => scope === 'ADMIN' || anyOf.includes(scope))) return;
  throw new AnamnesisError('FORBIDDEN', `This needs a credential with the scope ${anyOf.join(' or ')}.`);
}

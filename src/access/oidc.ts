import { createRemoteJWKSet, errors, jwtVerify, type JWTPayload, type JWTVerifyGetKey } from 'jose';
import { AnamnesisError } from '../domain/errors.ts';
import { isTenant, SCOPES, type Principal } from './principal.ts';

export interface OidcSettings {
  readonly issuer: string;
  readonly audience: string;
  readonly tenantClaim: string;
}

const ALGORITHMS = ['RS256', 'RS384', 'RS512', 'PS256', 'PS384', 'PS512', 'ES256', 'ES384', 'ES512', 'EdDSA'];

async function discoverKeys(issuer: string): Promise<JWTVerifyGetKey> {
  const address = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  const response = await fetch(address, { signal: AbortSignal.timeout(5000) });
  return createRemoteJWKSet(new URL(((await response.json()) as { jwks_uri: string }).jwks_uri));
}

/** `anamnesis:read` or `anamnesis/read`, in `scope` or `scp`. A bare `admin` could be meant for another product. */
function scopesOf({ scope, scp }: JWTPayload) {
  const granted = [scope, scp].flat().flatMap((claim) => (typeof claim === 'string' ? claim.split(' ') : []));
  return SCOPES.filter((name) => [':', '/'].some((mark) => granted.includes(`anamnesis${mark}${name.toLowerCase()}`)));
}

/** Whether the token is at fault, rather than the provider, which may be down. */
const isRefusal = (error: unknown): boolean =>
  error instanceof errors.JOSEError && error.code !== errors.JOSEError.code && !(error instanceof errors.JWKSTimeout);

export function createTokenVerifier({ issuer, audience, tenantClaim }: OidcSettings) {
  let keys: JWTVerifyGetKey | undefined;
  const keyFor: JWTVerifyGetKey = async (...token) => (keys ??= await discoverKeys(issuer))(...token);

  return async (token: string): Promise<Principal | undefined> => {
    let payload: JWTPayload;
    try {
      ({ payload } = await jwtVerify(token, keyFor, {
        issuer,
        algorithms: ALGORITHMS,
        requiredClaims: ['exp', 'sub'],
      }));
    } catch (cause) {
      if (isRefusal(cause)) return undefined;
      throw new AnamnesisError('RETRY_LATER', "The identity provider's keys could not be fetched.", { cause });
    }
    // Amazon Cognito's access tokens name their client and no audience.
    const isForUs = [payload.aud ?? payload.client_id].flat().includes(audience);
    const tenant = payload[tenantClaim];
    if (!isForUs || !isTenant(tenant)) return undefined;
    return { tenant, id: `user:${payload.sub}`, name: String(payload.name ?? payload.sub), scopes: scopesOf(payload) };
  };
}

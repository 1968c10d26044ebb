import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { expect, it, onTestFinished } from 'vitest';
import { createTokenVerifier } from '../../src/access/oidc.ts';
import { listen } from '../../src/cli/local/listen.ts';

async function startProvider() {
  const { publicKey, privateKey } = await generateKeyPair('ES256');
  const keys = [await exportJWK(publicKey)];
  const provider = { isDown: false };
  const { origin: issuer, close } = await listen(
    (request, response) => {
      if (provider.isDown) response.writeHead(503).end();
      else response.end(JSON.stringify(request.url === '/keys' ? { keys } : { jwks_uri: `${issuer}/keys` }));
    },
    0,
    '127.0.0.1',
  );
  onTestFinished(close);
  const claims = {
    iss: issuer,
    aud: 'app',
    sub: 'u1',
    exp: Date.now() / 1000 + 600,
    org: 'acme',
    scope: 'openid admin anamnesis:read',
  };
  const sign = (changes: object, key = privateKey) =>
    new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg: 'ES256' }).sign(key);
  return { provider, claims, sign, verify: createTokenVerifier({ issuer, audience: 'app', tenantClaim: 'org' }) };
}

it('a token gives its tenant, its person and only the scopes that are meant for us', async () => {
  const { sign, verify } = await startProvider();
  expect(await verify(await sign({ name: 'Ann' }))).toEqual({
    tenant: 'acme',
    id: 'user:u1',
    name: 'Ann',
    scopes: ['READ'],
  });
  const likeCognito = { aud: undefined, client_id: 'app', scope: undefined, scp: ['anamnesis/write'] };
  expect(await verify(await sign(likeCognito))).toMatchObject({ scopes: ['WRITE'] });
});

it('a token is refused if it is expired, unsigned, forged, for another product or of no tenant', async () => {
  const { claims, sign, verify } = await startProvider();
  const changes = [
    { exp: 1 },
    { exp: undefined },
    { iss: 'other' },
    { aud: 'other', client_id: 'app' },
    { aud: undefined },
    { org: undefined },
    { org: 'a#b' },
  ];
  const forged = await sign({}, (await generateKeyPair('ES256')).privateKey);
  for (const token of [
    ...(await Promise.all(changes.map((change) => sign(change)))),
    forged,
    new UnsecuredJWT(claims).encode(),
    'x',
  ])
    expect(await verify(token)).toBeUndefined();
});

it('a provider that is down is a reason to retry, not to sign in again', async () => {
  const { provider, sign, verify } = await startProvider();
  provider.isDown = true;
  await expect(verify(await sign({}))).rejects.toMatchObject({ code: 'RETRY_LATER' });
  provider.isDown = false;
  expect(await verify(await sign({}))).toMatchObject({ tenant: 'acme' });
});

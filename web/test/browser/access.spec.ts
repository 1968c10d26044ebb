import type { Page } from '@playwright/test';
import { expect, expectAccessible, panel, row, test } from './fixtures.ts';
import { sideEffectPost } from './reviews.ts';

test.use({ ownServer: { requireKey: true }, expectedErrors: /status of 401/ });

async function enterKey(page: Page, key: string): Promise<void> {
  await page.getByLabel('API key', { exact: true }).fill(key);
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
}

test('asks for a key, offers only what it allows, and asks again once it is revoked', async ({ page, server }) => {
  const reader = await server.createKey('Reader', ['READ']);
  await page.goto('/#/collections');
  await enterKey(page, 'wrong');
  await expect(page.getByRole('alert')).toContainText('not accepted');
  await expectAccessible(page);

  await enterKey(page, ` ${reader.secret}\u200b`);
  await expect(page.getByText('Adding one needs a key with the WRITE scope')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Keys and usage' })).toHaveCount(0);
  expect(page.url()).toBe(`${server.origin}/#/collections`);

  await server.api('mutation ($id: ID!) { revokeApiKey(id: $id) { id } }', reader.key);
  await page.getByRole('link', { name: 'Annotate' }).click();
  await expect(page.getByRole('heading', { name: 'Enter your key' })).toBeVisible();
});

test('lets an admin make and revoke keys and see usage, and forgets all on signing out', async ({ page, server }) => {
  await server.store('posts', sideEffectPost('one', 'nausea'));
  await page.goto('/#/admin');
  await enterKey(page, (await server.createKey('Owner', ['ADMIN'])).secret);
  await expect(page.getByRole('table').getByRole('cell')).toHaveText(['26', '1', '1']);

  await page.getByLabel('Name').fill('Partner');
  await page.getByLabel('Write').check();
  await page.getByRole('button', { name: 'Create key' }).click();
  const secret = await page.getByLabel('The new key').inputValue();
  const viewer = () =>
    page.request.post('/graphql', {
      headers: { authorization: `Bearer ${secret}` },
      data: { query: '{ viewer { scopes } }' },
    });
  expect(await (await viewer()).json()).toEqual({ data: { viewer: { scopes: ['READ', 'WRITE'] } } });
  await expectAccessible(page);

  const partner = row(panel(page, 'API keys'), 'Partner');
  await partner.getByRole('button', { name: 'Revoke' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await expect(partner).toContainText('Revoked');
  expect((await viewer()).status()).toBe(401);

  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('heading', { name: 'Enter your key' })).toBeVisible();
  expect(await page.evaluate(() => [sessionStorage, localStorage].flatMap(Object.values).join(''))).toBe('');
});

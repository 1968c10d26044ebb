import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { REVIEWS } from './reviews.ts';
import { type Server, startServer } from './server.ts';

export { expect };

interface Fixtures {
  /** An empty server for one test, in place of the shared one. */
  ownServer: { requireKey: boolean } | undefined;
  server: Server;
  /** Chromium logs every failed request. A test that provokes one says so here. */
  expectedErrors: RegExp | undefined;
}

/** Every test also fails on a console error, which a breach of the content security policy is, or an outside request. */
export const test = base.extend<Fixtures, { sharedServer: Server }>({
  ownServer: [undefined, { option: true }],
  expectedErrors: [undefined, { option: true }],

  sharedServer: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await server.store('reviews', REVIEWS);
      await use(server);
      await server.close();
    },
    { scope: 'worker' },
  ],

  server: async ({ ownServer, sharedServer }, use) => {
    const server = ownServer && (await startServer(ownServer));
    await use(server ?? sharedServer);
    await server?.close();
  },

  baseURL: ({ server }, use) => use(server.origin),

  page: async ({ page, server, expectedErrors }, use) => {
    const problems: string[] = [];
    page.on('pageerror', ({ message }) => problems.push(message));
    page.on('console', (entry) => entry.type() === 'error' && problems.push(entry.text()));
    page.on('request', (request) => request.url().startsWith(`${server.origin}/`) || problems.push(request.url()));
    await use(page);
    expect(problems.filter((problem) => !expectedErrors?.test(problem))).toEqual([]);
  },
});

export const panel = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });

export const row = (list: Locator, text: string): Locator => list.getByRole('listitem').filter({ hasText: text });

/** The link of a number, by what it counts: `weight gain, 3 reports`. */
export const count = (within: Page | Locator, of: string): Locator => within.getByRole('link', { name: `: ${of}` });

export async function pick(page: Page, field: string, words: string, concept = words): Promise<void> {
  await page.getByRole('combobox', { name: field }).fill(words);
  await page.getByRole('listbox').getByRole('option', { name: concept }).first().click();
}

/** Once it has loaded, the view passes all of axe's rules and fits the width of the screen. */
export async function expectAccessible(page: Page): Promise<void> {
  await expect(page.getByRole('heading', { level: 1, includeHidden: true })).toBeAttached();
  await expect(page.locator('.loading, [aria-busy=true]')).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

import { count, expect, expectAccessible, test } from './fixtures.ts';
import { MIRTAZAPINE, SERTRALINE, sideEffectPost } from './reviews.ts';

const VIEWS = [
  '',
  '?text=own',
  'collections',
  'collections/reviews',
  `collections/reviews/concepts/${MIRTAZAPINE}`,
  `collections/reviews?e.mentioned=${MIRTAZAPINE}`,
  `collections/reviews/compare?a=${MIRTAZAPINE}&b=${SERTRALINE}`,
  'collections/reviews/graph',
  'collections/reviews/documents',
  'collections/reviews/documents/m1',
  'collections/reviews/imports',
  'console',
  'admin',
];

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  for (const view of VIEWS) {
    test(`#/${view} fits and is accessible`, async ({ page }) => {
      await page.goto(`/#/${view}`);
      await expectAccessible(page);
      await expect(page.getByRole('alert')).toHaveCount(0);
    });
  }

  test('a tap on a relation brings its words into sight', async ({ page }) => {
    await page.goto('/');
    await page.locator('.relation:visible').last().tap();
    await expect(page.locator('.mention.lit').first()).toBeInViewport();
  });
});

test('shows markup in a post, an id or a name as it was typed, under a strict policy', async ({ page, server }) => {
  const name = '<i>notes</i>';
  const id = '<b>#1</b>/..';
  const markup = ' <img src=x onerror=alert(1)> <script>alert(2)</script> &amp; more.';
  const text = `Sertraline gave me nausea${markup}`;
  await server.store(name, sideEffectPost(id, 'nausea', markup));
  const response = await page.goto('/#/collections');
  expect(response!.headers()['content-security-policy']).toMatch(/^default-src 'none'(?!.*unsafe)/);

  await page.getByRole('link', { name }).click();
  await count(page, 'nausea, 1 post').click();
  await expect(page.getByRole('blockquote')).toHaveText(text);
  await page.getByRole('link', { name: 'Read the whole post' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(id);
  await expect(page.locator('.annotated')).toHaveText(text);
  await page.getByRole('link', { name: 'Documents' }).click();
  await expect(page.locator('.preview')).toHaveText(text);
  await expect(page.getByRole('main').locator('img, script, i')).toHaveCount(0);
});

test('says what is missing at an address that leads nowhere', async ({ page }) => {
  const missing = {
    'nowhere%': 'page',
    'collections/none': 'collection',
    'collections/reviews/documents/none': 'document',
    'collections/reviews/concepts/MESH:none': 'concept',
  };
  for (const [view, what] of Object.entries(missing)) {
    await page.goto(`/#/${view}`);
    await expect(page.getByText(`There is no such ${what}.`)).toBeVisible();
  }
});

test.describe('when the server cannot be reached', () => {
  test.use({ expectedErrors: /net::ERR_FAILED/ });

  test('shows that it is loading, then why it cannot, and tries again on request', async ({ page }) => {
    await page.goto('/#/admin');
    await expectAccessible(page);
    const loading = page.getByRole('status').filter({ hasText: 'Loading' });
    await page.route('/graphql', (route) => loading.waitFor().then(() => route.abort()), { times: 1 });
    await page.getByRole('link', { name: 'Collections' }).click();
    await expect(page.getByRole('alert')).toContainText('The server cannot be reached');
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByRole('link', { name: 'reviews' })).toBeVisible();
  });
});

import type { Page } from '@playwright/test';
import { count, expect, expectAccessible, panel, row, test } from './fixtures.ts';
import { sideEffectPost } from './reviews.ts';

const chooseFile = (page: Page, name: string, buffer: Buffer) =>
  page.getByLabel('Drop a file').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

test.describe('an empty install', () => {
  test.use({ ownServer: { requireKey: false } });

  test('loads the sample in one click, shows the progress, and says that it is fiction', async ({ page }) => {
    await page.goto('/#/collections');
    await expect(page.getByText('No collections yet')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Load the sample' }).click();
    await expect(page.getByRole('progressbar')).toBeVisible();
    await expect(page.getByText('These posts are fiction')).toBeVisible();
    await expect(page.locator('.figures')).toContainText('Documents400', { timeout: 150_000 });
    await expect(panel(page, 'Treatments')).toContainText('sertraline');

    await page.getByRole('link', { name: 'Documents' }).click();
    await expect(page.locator('.preview')).toHaveCount(20);
    await page.getByRole('button', { name: 'Show more' }).click();
    await expect(page.locator('.preview')).toHaveCount(40);
    await expect(page.locator('.preview', { hasText: /\|[DST]\d/ })).toHaveCount(0);
  });
});

test('imports a dropped file by the chosen columns, and says what failed and why', async ({ page }) => {
  const csv =
    'id,drug,story,date\na,Sertraline,It gave me nausea.,2024-03-01\nb,,,\nc,Lithium,It gave me a tremor.,soon\n';
  await page.goto('/#/collections');
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'posts.csv'));
    return transfer;
  }, csv);
  await page.getByText('Drop a file').dispatchEvent('drop', { dataTransfer });
  await page.getByLabel('Collection', { exact: true }).fill('my posts/2024?');
  await page.getByLabel('Text column').selectOption('story');
  await page.getByLabel('Title column').selectOption('drug');
  await expect(page.getByLabel('Date column')).toHaveValue('date');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Import' }).click();

  await expect(panel(page, 'Jobs')).toContainText('Done: 1 of 3 documents, 2 failed');
  await expect(page.getByRole('list', { name: 'Failures' }).getByRole('listitem')).toHaveText([
    /row 3 It has no text/,
    /row 4 The date cannot be read.*“None” as the date column/,
  ]);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Documents' }).click();
  await page.getByRole('link', { name: 'a', exact: true }).click();
  await page.reload();
  await expect(page.locator('.annotated')).toHaveText('Sertraline\nIt gave me nausea.');
  await expect(page.getByText('1 Mar 2024')).toBeVisible();
});

test('names the cause when a file is not UTF-8, and reads it once told its encoding', async ({ page }) => {
  await page.goto('/#/collections/latin/imports');
  await chooseFile(page, 'posts.csv', Buffer.from('text\nCafé gave me nausea.\n', 'latin1'));
  await expect(page.getByRole('alert')).toContainText('not UTF-8');
  await page.getByLabel('Encoding').fill('windows-1252');
  await expect(page.getByLabel('Text column')).toHaveValue('text');
  await page.getByRole('button', { name: 'Import' }).click();
  await expect(panel(page, 'Jobs')).toContainText('Done: 1 of 1 document');
  await page.getByRole('link', { name: 'Documents' }).click();
  await expect(page.locator('.preview')).toHaveText('Café gave me nausea.');
});

test('refuses a kind of file that it cannot read, and offers to take another', async ({ page }) => {
  await page.goto('/#/collections');
  await chooseFile(page, 'scan.pdf', Buffer.from('%PDF-1.7'));
  await expect(page.getByRole('alert')).toContainText('.csv');
  await chooseFile(page, 'diary.txt', Buffer.from('Sertraline gave me nausea.'));
  await expect(page.getByText('no columns to choose from')).toBeVisible();
});

test('deletes a document, and then the collection, each only after asking', async ({ page, server }) => {
  await server.store(
    'doomed',
    sideEffectPost('one', 'nausea', ' at first.') + sideEffectPost('two', 'nausea', ' later.'),
  );
  await page.goto('/#/collections/doomed');
  await expect(count(page, 'nausea, 2 posts')).toBeVisible();
  await page.getByRole('link', { name: 'Documents' }).click();
  const documents = page.getByRole('list', { name: 'Documents' });
  const confirm = (name: string) => page.getByRole('dialog').getByRole('button', { name }).click();

  await row(documents, 'later').getByRole('button', { name: 'Delete' }).click();
  await confirm('Cancel');
  await row(documents, 'at first').getByRole('button', { name: 'Delete' }).click();
  await expectAccessible(page);
  await confirm('Delete');
  await expect(documents.getByRole('listitem')).toHaveText([/later/]);

  await page.getByRole('link', { name: 'Overview' }).click();
  await expect(count(page, 'nausea, 1 post')).toBeVisible();
  await page.getByRole('button', { name: 'Delete collection' }).click();
  await confirm('Delete collection');
  await expect(page.getByRole('link', { name: 'reviews' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'doomed' })).toHaveCount(0);
});

import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, panel, test } from './fixtures.ts';

async function annotate(page: Page, text: string): Promise<void> {
  await page.goto('/#/?text=own');
  await page.getByLabel('Text to annotate').fill(text);
  await page.keyboard.press('Control+Enter');
}

test('opens on an annotated example, with under 200 KB of gzipped script', async ({ page }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response.body()));
  await page.goto('/');
  await expect(page.getByRole('button', { name: 'Remeron, treatment' })).toBeVisible();
  await expect(panel(page, 'Relations')).toContainText('mirtazapine');
  await expectAccessible(page);

  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  expect(sizes).not.toEqual([]);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(200_000);
});

test('keeps the chosen example over a reload', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Switching drugs' }).click();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Paxil, treatment' })).toBeVisible();
});

test('reads a relation as a sentence, and lights its words by pointer or keyboard', async ({ page }) => {
  await annotate(page, '😩 Sertraline 50 mg gave me nausea. My sister has asthma.');
  const relation = page.getByRole('button', { name: /^sertraline causes nausea \d+% sure.*dose 50 mg/ });
  const lit = page.locator('.lit');
  await relation.hover();
  await expect(lit).toHaveText(['Sertraline', '50 mg', 'nausea']);
  await expectAccessible(page);

  await page.mouse.move(0, 0);
  await expect(lit).toHaveCount(0);
  await page.getByRole('button', { name: /^asthma/ }).focus();
  await page.keyboard.press('Tab');
  await expect(relation).toBeFocused();
  await expect(lit).toHaveCount(3);
});

test('tells negated, uncertain and other people’s mentions apart without colour', async ({ page }) => {
  await annotate(page, 'I have no headaches. My sister has asthma. Could I have diabetes?');
  const mention = (name: string) => page.getByRole('button', { name });
  await expect(mention('headaches, symptom, negated').locator('.words')).toHaveCSS(
    'text-decoration-line',
    'line-through',
  );
  await expect(mention('asthma, condition, someone else’s')).toHaveCSS('font-style', 'italic');
  await expect(mention('diabetes, condition, uncertain')).toHaveCSS('border-top-style', 'dashed');
});

test('shows a concept’s codes and synonyms, and walks up to its parents', async ({ page }) => {
  await annotate(page, 'Remeron gave me nausea.');
  await page.getByRole('button', { name: 'Remeron, treatment' }).click();
  const card = panel(page, 'mirtazapine');
  await expect(card).toContainText('MESH D000078785');
  await expect(card).toContainText('Remeron');
  await expectAccessible(page);
  await card.getByRole('button', { name: 'antidepressants' }).click();
  await expect(panel(page, 'antidepressants')).toContainText('Broader than mirtazapine');
});

test('sends the strategy and the threshold, and lists what the threshold rejects', async ({ page }) => {
  await page.goto('/');
  await expect(page.locator('.annotated')).toBeVisible();
  const sent = page.waitForRequest((request) => request.postDataJSON()?.variables.strategy === 'DICTIONARY');
  await page.getByLabel('Strategy').selectOption('Dictionary only');
  await sent;
  await page.getByLabel('Threshold').press('End');
  const doubtful = page.locator('.confidence:visible').filter({ hasNotText: '100%' });
  await expect(doubtful).toHaveCount(0);
  await page.getByText(/candidates? under the threshold/).click();
  await expect(doubtful.first()).toBeVisible();
});

test('keeps typed text over a reload, and out of the address and the title', async ({ page }) => {
  await annotate(page, 'Sertraline gave me nausea.');
  await page.reload();
  await expect(page.locator('.annotated')).toHaveText('Sertraline gave me nausea.');
  expect(new URL(page.url()).hash).toBe('#/?text=own');
  await expect(page).toHaveTitle('Annotate · Anamnesis');
});

test('says why a text is refused, and does not lose it', async ({ page }) => {
  const text = 'nausea '.repeat(30_000);
  await annotate(page, text);
  await expect(page.getByRole('alert')).toContainText('200,000');
  await page.getByRole('button', { name: 'Edit' }).click();
  expect((await page.getByLabel('Text to annotate').inputValue()) === text).toBe(true);
});

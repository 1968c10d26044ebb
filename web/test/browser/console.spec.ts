import type { Page } from '@playwright/test';
import { expect, expectAccessible, panel, test } from './fixtures.ts';

const editor = (page: Page, name: string) => page.getByRole('textbox', { name });

async function run(page: Page, example: string, variables?: object): Promise<void> {
  await page.getByRole('button', { name: example }).click();
  if (variables) await editor(page, 'Variables').fill(JSON.stringify(variables));
  await page.getByRole('button', { name: 'Run' }).click();
  await expect(editor(page, 'Answer')).toContainText('"data"');
  await expect(editor(page, 'Answer')).not.toContainText('"errors"');
}

test.use({ expectedErrors: /status of 400/ });

test('runs every example in turn', async ({ page }) => {
  const answer = editor(page, 'Answer');
  await page.goto('/#/console');
  await run(page, 'Extract');
  await expect(answer).toContainText('MESH:D000078785');
  await expectAccessible(page);
  await run(page, 'Search concepts');
  await expect(answer).toContainText('mirtazapine');

  await run(page, 'Submit a post');
  const job = JSON.parse((await answer.textContent())!).data.submitDocuments;
  await expect(async () => {
    await run(page, 'Follow its job', job);
    await expect(answer).toContainText('DONE', { timeout: 1000 });
  }).toPass();
  for (const example of ['Read it back', 'Rank side effects', 'Read the evidence']) {
    await run(page, example);
    await expect(answer).toContainText('weight gain');
  }
  await run(page, 'Delete the post');
});

test('completes field names from the schema, and shows errors as they came', async ({ page }) => {
  await page.goto('/#/console');
  await editor(page, 'Operation').fill('');
  await editor(page, 'Operation').pressSequentially('{ view');
  await page.getByRole('option', { name: /^viewer/ }).click();
  await expect(editor(page, 'Operation')).toContainText('{ viewer');

  await editor(page, 'Operation').fill('{ concepts(search: "flu", first: 0) { nodes { id } } }');
  await editor(page, 'Variables').fill('{ oops');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('alert')).toHaveText('The variables are not valid JSON.');
  await editor(page, 'Variables').fill('{}');
  await page.keyboard.press('Control+Enter');
  await expect(editor(page, 'Answer')).toContainText('BAD_USER_INPUT');
});

test('describes the schema, type by type', async ({ page }) => {
  await page.goto('/#/console');
  await panel(page, 'Reference: Query').getByRole('link', { name: 'Extraction!' }).click();
  await expect(panel(page, 'Reference: Extraction')).toContainText('rejectedRelations');
});

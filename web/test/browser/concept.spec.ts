import { count, expect, expectAccessible, panel, pick, row, test } from './fixtures.ts';
import { MIRTAZAPINE, SERTRALINE } from './reviews.ts';

const concept = (id: string) => `/#/collections/reviews/concepts/${id}`;

test('answers by keyboard what people who take mirtazapine for anxiety report, and whether it helped', async ({
  page,
}) => {
  await page.goto('/#/collections/reviews');
  await page.getByRole('combobox', { name: 'Find a concept' }).pressSequentially('Remeron');
  await expect(page.getByRole('option', { name: 'mirtazapine', selected: true })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('mirtazapine');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(count(panel(page, 'Side effects'), 'weight gain, 3 reports')).toBeVisible();

  const takenFor = page.getByRole('combobox', { name: 'Taken for' });
  await expect(takenFor).toContainText('anxiety');
  await takenFor.press('ArrowDown');
  await expect(panel(page, 'Did it help with anxiety?').locator('.outcome')).toHaveText([
    /^2 helped/,
    /^1 did not help/,
  ]);
  const weightGain = count(panel(page, 'Side effects'), 'weight gain, 2 reports');
  await weightGain.press('Enter');
  const sheet = page.getByRole('dialog', { name: 'mirtazapine causes weight gain (taken for anxiety)' });
  await expect(sheet.getByRole('listitem')).toHaveCount(2);
  await expect(sheet).toContainText('Remeron 15mg helped my anxiety a lot, but it caused weight gain.');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(sheet).toBeHidden();
  await expect(weightGain).toBeFocused();
});

test('shows a treatment’s uses, effects, doses and switches, as reports', async ({ page }) => {
  await page.goto(concept(MIRTAZAPINE));
  await expect(row(panel(page, 'Taken for'), 'depression')).toContainText('1 helped');
  await expect(panel(page, 'Side effects').locator('.concept-link')).toHaveText(['weight gain', 'nightmares']);
  await expect(count(panel(page, 'Withdrawal effects'), 'dizziness, 1 report')).toBeVisible();
  await expect(panel(page, 'Doses').getByRole('listitem')).toHaveText([/15 mg, 2 reports/, /30 mg, 1 report/]);
  await expect(page.getByText('reports, not incidence')).toBeVisible();
  await panel(page, 'Switched from').getByRole('link', { name: 'sertraline', exact: true }).click();
  await expect(count(panel(page, 'Switched to'), 'mirtazapine, 1 report')).toBeVisible();
  await expect(row(panel(page, 'Side effects'), 'nausea')).toContainText('1 denied');
});

test('shows a condition’s treatments, symptoms and triggers, and leads to a treatment taken for it', async ({
  page,
}) => {
  await page.goto('/#/collections/reviews');
  await panel(page, 'Conditions').getByRole('link', { name: 'anxiety', exact: true }).click();
  await expect(count(panel(page, 'Symptoms'), 'palpitations, 1 report')).toBeVisible();
  await expect(count(panel(page, 'Triggers and causes'), 'caffeine, 1 report')).toBeVisible();
  await expectAccessible(page);
  await panel(page, 'Treatments').getByRole('link', { name: 'sertraline', exact: true }).click();
  await expect(panel(page, 'Did it help with anxiety?')).toContainText('1 helped');
});

for (const [name, id, condition] of [
  ['mirtazapine', MIRTAZAPINE, 'anxiety'],
  ['sertraline', SERTRALINE, 'Anything'],
]) {
  test(`opens as many passages as each number of ${name} says`, async ({ page }) => {
    await page.goto(concept(id!));
    await page.getByRole('combobox', { name: 'Taken for' }).selectOption(condition!);
    await expectAccessible(page);
    const numbers = await page.getByRole('link', { name: /, \d+ (report|post)s?$/ }).all();
    expect(numbers.length).toBeGreaterThan(6);
    for (const number of numbers) {
      const [said] = /\d+(?= \w+$)/.exec((await number.textContent())!)!;
      await number.click();
      await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(Number(said));
      await page.goBack();
      await expect(page.getByRole('dialog')).toBeHidden();
    }
  });
}

test('gives passages an address of ids alone, and leads from one to its whole post', async ({ page, context }) => {
  await page.goto(concept(MIRTAZAPINE));
  await count(page, 'nightmares, 1 report').click();
  expect(new URL(page.url()).hash).toMatch(/\?e\.subject=\w+:\w+&e\.predicate=CAUSES&e\.object=\w+:\w+$/);
  const shared = await context.newPage();
  await shared.goto(page.url());
  await expect(shared.getByRole('dialog').locator('mark').last()).toHaveText('nightmares');
  await page.getByRole('link', { name: 'Read the whole post' }).click();
  await expect(page.locator('.annotated')).toHaveText(/^I took mirtazapine.*It gave me nightmares.$/);
});

test('sets two treatments side by side, for anything or for one condition', async ({ page }) => {
  await page.goto(concept(MIRTAZAPINE));
  await page.getByRole('link', { name: 'Compare with…' }).click();
  await pick(page, 'Second treatment', 'Zoloft', 'sertraline');
  const cells = (name: string) => panel(page, 'Side effects').getByRole('row', { name }).getByRole('cell');
  await expect(cells('weight gain')).toHaveText([/3 reports/, 'no reports']);
  await expect(cells('nausea')).toHaveText(['no reports', /2 reports/]);

  await page.getByRole('combobox', { name: 'Taken for' }).selectOption('anxiety');
  await page.reload();
  await expect(cells('nausea')).toHaveText(['no reports', /1 report/]);
  await expect(panel(page, 'Did it help?').locator('tbody td')).toHaveText([/2 helped.*1 did not help/, /1 helped/]);
  await expectAccessible(page);
});

import type { Page } from '@playwright/test';
import type { Core } from 'cytoscape';
import { expect, expectAccessible, pick, test } from './fixtures.ts';
import { MIRTAZAPINE, SERTRALINE, sideEffectPost } from './reviews.ts';

const links = (page: Page) => page.getByRole('list', { name: 'Links' }).locator('.ranked-name');

/** What is on the canvas, from the instance that Cytoscape keeps on its container. */
const drawn = (page: Page) =>
  page.locator('.canvas').evaluate((canvas: HTMLElement & { _cyreg: { cy: Core } }) => {
    const { cy } = canvas._cyreg;
    return {
      nodes: cy.nodes().map((node) => ({ name: node.data('name') as string, position: node.renderedPosition() })),
      edges: cy.edges().map((edge) => ({ label: edge.data('label') as string, position: edge.renderedMidpoint() })),
    };
  });

const drawnNames = async (page: Page) => (await drawn(page)).nodes.map(({ name }) => name);

test('starts from a search, expands a concept from the list, and survives a reload', async ({ page }) => {
  await page.goto('/#/collections/reviews/graph');
  await expect(links(page).first()).toContainText('mirtazapine');
  await pick(page, 'Start from', 'caffeine');
  await expect(links(page)).toHaveText(['caffeine causes anxiety']);
  await links(page).getByRole('button', { name: 'anxiety' }).press('Enter');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Expand' }).press('Enter');
  await expect.poll(() => drawnNames(page)).toContain('mirtazapine');

  await page.reload();
  await expect.poll(() => drawnNames(page)).toEqual(expect.arrayContaining(['caffeine', 'mirtazapine', 'sertraline']));
  await page.getByRole('button', { name: 'Fold anxiety' }).click();
  await expect.poll(() => drawnNames(page)).toEqual(['caffeine', 'anxiety']);
});

test('opens a link’s passages and expands a concept by pointer', async ({ page }) => {
  await page.goto(`/#/collections/reviews/graph?node=${SERTRALINE}&predicate=TREATS`);
  await expect.poll(() => drawnNames(page)).toEqual(['sertraline', 'anxiety']);
  const { nodes, edges } = await drawn(page);
  await page.locator('.canvas').click({ position: edges[0]!.position });
  await expect(page.getByRole('dialog', { name: 'sertraline is taken for anxiety' })).toContainText('Sertraline 50 mg');
  await page.getByRole('button', { name: 'Close' }).click();
  await page.locator('.canvas').dblclick({ position: nodes[1]!.position });
  await expect.poll(() => drawnNames(page)).toContain('mirtazapine');
});

test('filters by predicate, category, context and support', async ({ page }) => {
  await page.goto(`/#/collections/reviews/graph?node=${MIRTAZAPINE}`);
  await page.getByLabel('Least support').selectOption('3 reports');
  await expect(links(page)).toHaveCount(2);
  await page.getByLabel('Category').selectOption('Functional');
  await expect(links(page)).toHaveText(['mirtazapine is taken for anxiety']);
  await page.getByLabel('Predicate').selectOption('causes');
  await expect(page.getByText('Nothing passes these filters')).toBeVisible();

  await page.getByLabel('Category').selectOption('Any');
  await page.getByLabel('Least support').selectOption('1 report');
  await expect(links(page)).toHaveText(['mirtazapine causes weight gain', 'mirtazapine causes nightmares']);
  await pick(page, 'Context', 'depression');
  await expect.poll(async () => (await drawn(page)).edges.map(({ label }) => label)).toEqual(['causes · 1']);
  await page.getByLabel('Its role').selectOption('along with');
  await expect(links(page)).toHaveCount(0);
  await page.getByRole('button', { name: 'Clear Context' }).click();
  await expect(links(page)).toHaveCount(2);
});

test('draws only the best supported links of a hub, and lists the rest on request', async ({ page, server }) => {
  const effects = 'nausea insomnia diarrhea constipation dizziness fatigue tremor acne tinnitus heartburn'.split(' ');
  await server.store('hub', effects.map((effect) => sideEffectPost(effect, effect, ' too.')).join(''));
  await page.goto(`/#/collections/hub/graph?node=${SERTRALINE}&links=8`);
  await expect(page.getByRole('list', { name: 'Shown' })).toContainText('top 8 of 10 links');
  expect((await drawn(page)).edges).toHaveLength(8);

  await links(page).getByRole('button', { name: 'sertraline' }).first().click();
  await page.getByRole('link', { name: 'Open its page' }).click();
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(page.locator('.concept-link')).toHaveCount(10);
});

import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import { createApiClient } from '../src/cli/api-client.ts';
import { launchOptions } from '../web/test/browser/chromium.ts';

const CONCEPTS_OF_EACH_TYPE = 5;

const [url, collection] = process.argv.slice(2);
if (!url || !collection) throw new Error('Usage: npm run bench:explorer -- http://127.0.0.1:4000 COLLECTION');

const api = createApiClient(new URL('/graphql', url).href);

async function mostMentioned(type: string) {
  const { page } = await api<{ page: { nodes: { concept: { id: string; name: string } }[] } }>(
    'query ($collection: String!, $type: MentionType, $first: Int!) { page: mentionedConcepts(collection: $collection, type: $type, first: $first) { nodes { concept { id name } } } }',
    { collection, type, first: CONCEPTS_OF_EACH_TYPE },
  );
  return page.nodes.map(({ concept }) => concept);
}

/** Milliseconds from the start of a page load to the first frame in which `selector` matches and nothing is loading. */
async function timeLoad(page: Page, view: string, selector: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(new URL(`#/${view}`, url).href, { waitUntil: 'commit' });
  const isDrawn = `document.querySelector('${selector}') && !document.querySelector('.loading') && performance.now()`;
  return Math.round(Number(await (await page.waitForFunction(isDrawn)).jsonValue()));
}

const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response.body()));
  await timeLoad(page, '', '.annotated');
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  console.log(`First view: ${(bytes / 1000).toFixed(0)} KB of gzipped script`);
  page.removeAllListeners('response');

  const rows = [];
  for (const { id, name } of [...(await mostMentioned('TREATMENT')), ...(await mostMentioned('DISEASE'))]) {
    const empty = await timeLoad(page, 'no-such-view', 'h1');
    const drawn = await timeLoad(page, `collections/${encodeURIComponent(collection)}/concepts/${id}`, '.ranked');
    rows.push({ concept: name, 'page, ms': drawn, 'empty view, ms': empty, ratio: Number((drawn / empty).toFixed(1)) });
  }
  console.table(rows);
} finally {
  await browser.close();
}

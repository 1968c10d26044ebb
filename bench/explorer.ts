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

const browser = await chromium.launch(launchOptions());
const session = await browser.newBrowserCDPSession();

async function browserCpuMilliseconds(): Promise<number> {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
}

/** A whole page load, up to the first frame in which `selector` matches and nothing is loading. */
async function timeLoad(page: Page, view: string, selector: string) {
  await page.evaluate(`history.replaceState(null, '', ${JSON.stringify(`#/${view}`)})`);
  const cpuBefore = await browserCpuMilliseconds();
  await page.reload({ waitUntil: 'commit' });
  const elapsed = await page.evaluate<number>(`new Promise(function look(done) {
    if (document.querySelector('${selector}') && !document.querySelector('.loading')) done(performance.now());
    else requestAnimationFrame(() => look(done));
  })`);
  return { elapsed: Math.round(elapsed), cpu: Math.round((await browserCpuMilliseconds()) - cpuBefore) };
}

try {
  const page = await browser.newPage();
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response.body()));
  await page.goto(url);
  await page.locator('.annotated').waitFor();
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  console.log(`First view: ${(bytes / 1000).toFixed(0)} KB of gzipped script`);
  page.removeAllListeners('response');

  const rows = [];
  for (const { id, name } of [...(await mostMentioned('TREATMENT')), ...(await mostMentioned('DISEASE'))]) {
    const empty = await timeLoad(page, 'no-such-view', 'h1');
    const { elapsed, cpu } = await timeLoad(
      page,
      `collections/${encodeURIComponent(collection)}/concepts/${id}`,
      '.ranked',
    );
    const ratio = Number((elapsed / empty.elapsed).toFixed(1));
    rows.push({ concept: name, ms: elapsed, 'empty view, ms': empty.elapsed, ratio, 'browser CPU, ms': cpu });
  }
  console.table(rows);
} finally {
  await browser.close();
}

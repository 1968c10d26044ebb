import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { numberBetween } from '../../src/cli/options/values.ts';
import { formatCount } from '../../src/cli/progress.ts';
import { readDocuments } from '../../src/import/read-documents.ts';
import type { ImportedDocument } from '../../src/import/to-document.ts';
import { dollarsPerMillionCharacters } from './cost.ts';
import { chooseQuestions, measureAdding, measureImport, measureQuestion } from './measure.ts';
import { withServer } from './processes.ts';

const program = new Command('npm run bench:service --')
  .argument('<file>', 'posts, in any format that `anamnesis import` reads')
  .option('--limit <posts>', 'use only the first posts', numberBetween(50, 1e6), 1e6)
  .option('--scale <times>', 'how many times larger the second collection is; 1 for none', numberBetween(1, 100), 10)
  .parse();
const { limit, scale } = program.opts<{ limit: number; scale: number }>();

const row = (label: string, value: string) => console.log(`  ${label.padEnd(62)}${value}`);
const ms = (time: number) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
const dollars = (amount: number) => `$${amount.toFixed(4)}`;

async function readPosts(name: string): Promise<ImportedDocument[]> {
  const posts: ImportedDocument[] = [];
  for await (const read of readDocuments({ name, bytes: createReadStream(name) })) {
    if ('problem' in read) throw new Error(`${read.place}: ${read.problem}`);
    if (posts.push(read.document) === limit) break;
  }
  return posts;
}

function* asLines(posts: readonly ImportedDocument[], copies: number): Iterable<string> {
  for (let copy = 0; copy < copies; copy++)
    for (const post of posts) yield `${JSON.stringify({ ...post, id: `${post.id}.${copy}` })}\n`;
}

function reportImport(measured: Awaited<ReturnType<typeof measureImport>>, posts: readonly ImportedDocument[]): void {
  const characters = posts.reduce((sum, { text }) => sum + text.length, 0);
  const cost = dollarsPerMillionCharacters({ ...measured, posts: posts.length, characters });
  row(`imported and queryable (${formatCount(characters)} characters)`, `${measured.seconds.toFixed(1)} s`);
  row('peak memory, server and command together', `${(measured.peakBytes / 1e6).toFixed(0)} MB`);
  row("the server's CPU time", `${measured.cpuSeconds.toFixed(1)} s`);
  row('write units a post', (measured.writeUnits / posts.length).toFixed(1));
  row('read units a post', (measured.readUnits / posts.length).toFixed(1));
  row('cost of a million characters', dollars(cost.total));
  row('  table, functions, other requests', [cost.table, cost.functions, cost.requests].map(dollars).join(', '));
}

/** The larger collection is copies of the posts under new ids, each text extracted once. All else is done in full. */
async function benchmark(folder: string, posts: readonly ImportedDocument[], copies: number) {
  const count = posts.length * copies;
  console.log(
    `\n${formatCount(count)} posts${copies > 1 ? ` (${copies} copies, with extraction results reused)` : ''}`,
  );
  const [file, dataDir] = [join(folder, `${copies}.jsonl`), join(folder, `data-${copies}`)];
  await pipeline(asLines(posts, copies), createWriteStream(file));

  const questions = await withServer(dataDir, copies > 1 ? 'replay' : 'real', async (server) => {
    const measured = await measureImport(server, file, count);
    if (copies === 1) reportImport(measured, posts);
    else row('stored and queryable', `${measured.seconds.toFixed(1)} s`);
    return chooseQuestions(server.api);
  });

  console.log('  a page of 100 associations: cold (first request of a new server), then warm (median, slowest)');
  for (const question of questions) {
    const { first, median, slowest } = await withServer(dataDir, 'real', ({ api }) => measureQuestion(api, question));
    row(`  ${question.name}`, `${ms(first)}, then ${ms(median)}, ${ms(slowest)}`);
  }

  const texts = posts.map(({ text }) => text);
  const adding = await withServer(dataDir, 'real', (server) => measureAdding(server, texts));
  row(
    'adding one document: median, slowest, write units',
    `${ms(adding.median)}, ${ms(adding.slowest)}, ${adding.writeUnits.toFixed(1)}`,
  );
  return adding;
}

const posts = await readPosts(program.args[0]!);
console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0]!.toFixed(1)}, Node ${process.version}`,
);
const folder = await mkdtemp(join(tmpdir(), 'anamnesis-bench-'));
try {
  const small = await benchmark(folder, posts, 1);
  if (scale > 1) {
    const large = await benchmark(folder, posts, scale);
    const [time, units] = [large.median / small.median, large.writeUnits / small.writeUnits];
    row('against the smaller collection', `${time.toFixed(2)} × the time, ${units.toFixed(2)} × the write units`);
  }
} finally {
  await rm(folder, { recursive: true, force: true });
}

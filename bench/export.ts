import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Command } from 'commander';
import { openLocalServices } from '../src/cli/local/services.ts';
import { LOCAL_TENANT } from '../src/cli/local/folder-key.ts';
import { listOf, numberBetween, oneOf } from '../src/cli/options/values.ts';
import { formatCount } from '../src/cli/progress.ts';
import { COLLECTION_FORMATS } from '../src/export/formats.ts';
import { datasetOf } from '../src/export/sparql/dataset.ts';
import { sparqlExamples } from '../src/export/sparql/examples.ts';
import { SPARQL_LIMITS } from '../src/export/sparql/limits.ts';
import { prepareQuery } from '../src/export/sparql/query-text.ts';
import { createExtractorPool } from '../src/extraction/pool.ts';
import { findCollection, findOrCreateCollection } from '../src/graph/collections.ts';
import { recordKey } from '../src/graph/document-record.ts';
import { allDocuments } from '../src/graph/read-documents.ts';
import type { Services } from '../src/jobs/services.ts';
import { packagePath } from '../src/package-path.ts';

const program = new Command('npm run bench:export --')
  .argument('<data>', 'a data folder that no server has open; it is copied')
  .argument('<collection>', 'a collection in it')
  .option('--formats <formats>', 'the formats to run (default: all)', listOf(oneOf(COLLECTION_FORMATS)))
  .option('--scale <times>', 'how many times larger the second collection is; 1 for none', numberBetween(1, 100), 10)
  .option('--large <formats>', 'the formats to run on it (default: turtle)', listOf(oneOf(COLLECTION_FORMATS)))
  .option('--no-sparql', 'leave out the worked queries')
  .parse();
const [source, name] = program.args as [string, string];
const {
  scale,
  formats: small = COLLECTION_FORMATS,
  large = ['TURTLE'],
} = program.opts<{ scale: number; formats?: string[]; large?: string[] }>();

const COPIES = 'copies';
const ANXIETY = 'MESH:D001007';
const PRINT_USAGE = 'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

const row = (label: string, ...cells: string[]) =>
  console.log(`  ${label.padEnd(34)}${cells.map((cell) => cell.padStart(12)).join('')}`);
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(0)} MB`;
const cpuOf = (usage: NodeJS.ResourceUsage) => (usage.userCPUTime + usage.systemCPUTime) / 1e6;

async function timed(work: () => Promise<unknown>) {
  const [started, cpu] = [performance.now(), cpuOf(process.resourceUsage())];
  await work();
  return { seconds: (performance.now() - started) / 1000, cpu: cpuOf(process.resourceUsage()) - cpu };
}

async function measureSparql(services: Services): Promise<void> {
  if (!program.opts().sparql) return;
  const collection = (await findCollection(services.table, LOCAL_TENANT, name))!;
  const dataset = datasetOf(services.table, await services.terminology(LOCAL_TENANT), [collection]);
  const ask = (query: string) =>
    services.sparql.query('background', dataset, prepareQuery(query, 1000), SPARQL_LIMITS.background);
  const queries = [{ name: 'loading the graph', query: 'ASK {}' }, ...sparqlExamples(ANXIETY)];
  row('SPARQL', 'time', 'CPU', 'memory');
  for (const { name: label, query } of queries) {
    const { seconds, cpu } = await timed(() => ask(query));
    row(label, `${seconds.toFixed(2)} s`, `${cpu.toFixed(2)} s`, megabytes(process.memoryUsage.rss()));
  }
}

/** Gives the time that only reading the documents takes, and stores their copies under new ids. */
async function prepare({ table }: Services) {
  const collection = await findCollection(table, LOCAL_TENANT, name);
  if (!collection) throw new Error('The folder has no collection of this name.');
  const records: { readonly sk: string }[] = [];
  const reading = await timed(async () => {
    for await (const { record } of allDocuments(table, collection)) if (record.body) records.push(record);
  });
  const copies = await findOrCreateCollection(table, LOCAL_TENANT, COPIES);
  for (let copy = 0; scale > 1 && copy < scale; copy++)
    await table.putMany(records.map((record) => ({ ...record, ...recordKey(copies, `${copy}.${record.sk}`) })));
  return { count: records.length, readingCpu: reading.cpu };
}

/** The whole built command, with its embedded server and store, from its start to its end. */
async function measureExport(folder: string, collection: string, format: string, readingCpu: number) {
  const out = await mkdtemp(join(folder, 'out-'));
  const options = ['--data', join(folder, 'data'), '--collection', collection, '--format', format, '--out', out];
  const started = performance.now();
  const child = spawn(process.execPath, [
    '--import',
    PRINT_USAGE,
    packagePath('dist/anamnesis.js'),
    'export',
    ...options,
  ]);
  const [output, errors, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  if (status !== 0) throw new Error(errors);
  const seconds = (performance.now() - started) / 1000;
  const usage = JSON.parse(output) as NodeJS.ResourceUsage;
  let bytes = 0;
  for (const file of await readdir(out)) bytes += (await stat(join(out, file))).size;
  await rm(out, { recursive: true });
  const times = [`${seconds.toFixed(1)} s`, `${cpuOf(usage).toFixed(1)} s`, (cpuOf(usage) / readingCpu).toFixed(1)];
  row(format.toLowerCase(), ...times, megabytes(usage.maxRSS * 1024), megabytes(bytes));
}

const folder = await mkdtemp(join(tmpdir(), 'anamnesis-bench-'));
try {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0]!.toFixed(1)}`);
  await cp(source, join(folder, 'data'), { recursive: true });
  const { services, close } = await openLocalServices(join(folder, 'data'), createExtractorPool({ size: 1 }));
  const { count, readingCpu } = await prepare(services)
    .then(async (prepared) => (await measureSparql(services).catch((error: Error) => row(error.message)), prepared))
    .finally(close);

  const runs = [[name, 1, small] as const, ...(scale > 1 ? [[COPIES, scale, large] as const] : [])];
  for (const [collection, times, formats] of runs) {
    row(`${formatCount(count * times)} documents`, 'time', 'CPU', '× reading', 'peak memory', 'size');
    for (const format of formats) await measureExport(folder, collection, format, readingCpu * times);
  }
} finally {
  await rm(folder, { recursive: true, force: true });
}

import { readFile } from 'node:fs/promises';
import { json, text } from 'node:stream/consumers';
import { abbreviate } from '../../export/rdf/terms.ts';
import type { ResultTerm, SparqlResult } from '../../export/sparql/result.ts';
import { csvRow } from '../../export/tables/rows.ts';
import { type ApiClient, withApi } from '../api-client.ts';
import { filesOf } from '../job-files.ts';
import type { ConnectionFlags } from '../options/connection.ts';
import { formatCount } from '../progress.ts';
import { printable, printableJson, printLines } from '../terminal.ts';

interface SparqlFlags extends ConnectionFlags {
  readonly collection?: readonly string[];
  readonly example?: string | true;
  readonly condition?: string;
  readonly show?: boolean;
  readonly format: 'text' | 'csv' | 'json';
  readonly maxRows: number;
  readonly seconds: number;
}

interface Example {
  readonly name: string;
  readonly description: string;
  readonly query: string;
  readonly condition: { readonly id: string; readonly name: string };
}

const EXAMPLES = `query ($condition: String) {
  sparqlExamples(condition: $condition) { name description query condition { id name } }
}`;
const RUN = `mutation ($collections: [String!]!, $query: String!, $maxRows: Int!, $seconds: Int!) {
  runSparql(collections: $collections, query: $query, maxRows: $maxRows, seconds: $seconds) { id }
}`;

/** A long cell is printed whole, but does not widen its column. */
const MAX_COLUMN_WIDTH = 60;

function aligned(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number) => rows.reduce((most, row) => Math.max(most, row[column]!.length), 0);
  const widths = rows[0]!.map((_, column) => Math.min(widthOf(column), MAX_COLUMN_WIDTH));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join('  ')
      .trimEnd(),
  );
}

const isNumber = (term: ResultTerm) =>
  /#(integer|decimal|double|float)$/.test(term.datatype ?? '') && /^-?[\d.]+$/.test(term.value);

function linesOf(result: SparqlResult, format: SparqlFlags['format']): string[] {
  if (format === 'json') return [printableJson(result)];
  if (!result.results) return [String(result.boolean)];
  const { vars = [] } = result.head;
  // A quoted triple's value is an object.
  const valueOf = ({ value }: ResultTerm) => (typeof value === 'string' ? value : JSON.stringify(value));
  const rows = <Cell>(cellOf: (term: ResultTerm) => Cell) =>
    result.results!.bindings.map((row) => vars.map((name) => (Object.hasOwn(row, name) ? cellOf(row[name]!) : '')));
  if (format === 'csv')
    return [vars, ...rows((term) => (isNumber(term) ? Number(term.value) : valueOf(term)))].map((row) =>
      csvRow(row).slice(0, -1),
    );
  return aligned([vars, ...rows((term) => printable(term.type === 'uri' ? abbreviate(term.value) : valueOf(term)))]);
}

async function run(api: ApiClient, query: string, { collection: collections, maxRows, seconds, format }: SparqlFlags) {
  const { runSparql: job } = await api<{ runSparql: { id: string } }>(RUN, { collections, query, maxRows, seconds });
  const { files } = await filesOf(api, job.id);
  const result = (await json(await files[0]!.open())) as SparqlResult;
  await printLines(linesOf(result, format));
  if (result.truncated) process.stderr.write(`Cut at ${formatCount(maxRows)} rows. --max-rows raises that.\n`);
}

async function useExample(api: ApiClient, flags: SparqlFlags): Promise<void> {
  const { sparqlExamples: all } = await api<{ sparqlExamples: Example[] }>(EXAMPLES, { condition: flags.condition });
  if (flags.example === true) return printLines(aligned(all.map(({ name, description }) => [name, description])));
  const example = all.find(({ name }) => name === flags.example);
  if (!example) throw new Error(`The worked queries are ${all.map(({ name }) => name).join(', ')}.`);
  if (flags.show) return printLines([example.query.trimEnd()]);
  process.stderr.write(`Condition: ${printable(`${example.condition.name} (${example.condition.id})`)}\n`);
  return run(api, example.query, flags);
}

export async function sparql(file: string | undefined, flags: SparqlFlags): Promise<void> {
  const { example, collection, condition, show } = flags;
  if (example && file) throw new Error('Give a file or --example, not both.');
  if (!example && (condition || show)) throw new Error('--condition and --show go with --example.');
  if (!collection && example !== true && !show) throw new Error('Give at least one --collection.');
  if (example) return withApi(flags, (api) => useExample(api, flags));
  const query = file && file !== '-' ? await readFile(file, 'utf8') : await text(process.stdin);
  return withApi(flags, (api) => run(api, query, flags));
}

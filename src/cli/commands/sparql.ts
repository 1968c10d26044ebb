import { Command } from 'commander';
import { SPARQL_LIMITS } from '../../export/sparql/limits.ts';
import { addConnectionOptions } from '../options/connection.ts';
import { numberBetween, oneOf } from '../options/values.ts';

const { rows, seconds } = SPARQL_LIMITS.background;

export const sparqlCommand = new Command('sparql')
  .description('run a read-only SPARQL query over one or several collections')
  .argument('[file]', 'the query; standard input if there is none')
  .option('--collection <name>', 'a collection; repeat it for several', (name, all: string[] = []) => [...all, name])
  .option('--example [name]', 'a worked query in place of a file; alone, list them')
  .option('--condition <name>', "the worked query's condition, by name or id (default: anxiety disorders)")
  .option('--show', 'print the worked query, and do not run it')
  .option('--format <format>', 'text, csv or json', oneOf(['text', 'csv', 'json']), 'text')
  .option('--max-rows <count>', 'the most rows', numberBetween(1, rows), 10_000)
  .option('--seconds <count>', 'when to stop the query', numberBetween(1, seconds), 60)
  .action(async (file, flags) => (await import('../actions/sparql.ts')).sparql(file, flags));

addConnectionOptions(sparqlCommand);

import { Command } from 'commander';
import { DEFAULT_STRATEGY, DEFAULT_THRESHOLD, STRATEGIES } from '../../domain/extraction.ts';
import { addReadingOptions, TEXT_ROLES } from '../options/reading.ts';
import { numberBetween, oneOf } from '../options/values.ts';

export const extractCommand = new Command('extract')
  .description('print the relations in files or standard input, and store nothing')
  .argument('[files...]', 'files or folders; standard input if there is none')
  .option('--format <format>', "text, or jsonl in the API's shape", oneOf(['text', 'jsonl']), 'text')
  .option('--strategy <name>', `how mentions are found: ${STRATEGIES.join(', ')}`, oneOf(STRATEGIES), DEFAULT_STRATEGY)
  .option(
    '--threshold <number>',
    'the least confidence of a relation',
    numberBetween(0, 1, { whole: false }),
    DEFAULT_THRESHOLD,
  )
  .action(async (paths, flags) => (await import('../actions/extract.ts')).extract(paths, flags));

addReadingOptions(extractCommand, TEXT_ROLES);

import { Command } from 'commander';
import { DEFAULT_STRATEGY, STRATEGIES } from '../../domain/extraction.ts';
import { thresholdOption, validatorOption } from '../options/extraction.ts';
import { addReadingOptions, TEXT_ROLES } from '../options/reading.ts';
import { oneOf } from '../options/values.ts';

export const extractCommand = new Command('extract')
  .description('print the relations in files or standard input, and store nothing')
  .argument('[files...]', 'files or folders; standard input if there is none')
  .option('--format <format>', "text, or jsonl in the API's shape", oneOf(['text', 'jsonl']), 'text')
  .option('--strategy <name>', `how mentions are found: ${STRATEGIES.join(', ')}`, oneOf(STRATEGIES), DEFAULT_STRATEGY)
  .addOption(thresholdOption())
  .addOption(validatorOption())
  .action(async (paths, flags) => (await import('../actions/extract.ts')).extract(paths, flags));

addReadingOptions(extractCommand, TEXT_ROLES);

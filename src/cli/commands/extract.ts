import { Command } from 'commander';
import { DEFAULT_STRATEGY, STRATEGIES } from '../../domain/extraction.ts';
import { addConnectionOptions } from '../options/connection.ts';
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
  .action(async (paths, flags, command) => {
    const isServed = ['data', 'tenant', 'url'].some((name) => command.getOptionValueSource(name) === 'cli');
    if (isServed && flags.validator) command.error('error: --validator cannot be used with --data, --tenant or --url.');
    await (await import('../actions/extract.ts')).extract(paths, flags, isServed ? flags : undefined);
  });

addReadingOptions(extractCommand, TEXT_ROLES);
addConnectionOptions(extractCommand, "To use a tenant's own terminologies, give one of:");

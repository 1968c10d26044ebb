import { Command } from 'commander';
import { STRATEGIES } from '../../domain/extraction.ts';
import { thresholdOption, validatorOption } from '../options/extraction.ts';
import { listOf, oneOf } from '../options/values.ts';

export const evaluateCommand = new Command('evaluate')
  .description('score the extractor against your own labelled posts')
  .argument('<gold...>', 'labelled posts, in markup or as JSON Lines (docs/labels.md)')
  .option('--strategy <names>', `the strategies to score (default: ${STRATEGIES.join(',')})`, listOf(oneOf(STRATEGIES)))
  .addOption(thresholdOption())
  .addOption(validatorOption())
  .option('--models <folder>', 'weights that you trained, in place of the shipped ones')
  .option('--format <format>', 'text or json', oneOf(['text', 'json']), 'text')
  .action(async (paths, flags) => (await import('../actions/evaluate.ts')).evaluateFiles(paths, flags));

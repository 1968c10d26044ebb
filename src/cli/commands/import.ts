import { Command } from 'commander';
import { addConnectionOptions } from '../options/connection.ts';
import { addReadingOptions } from '../options/reading.ts';

export const importCommand = new Command('import')
  .description('store and extract the documents in files; run it again to finish after an interruption')
  .argument('<files...>', 'text, JSON Lines, JSON, CSV, TSV or xlsx, gzipped or not; folders; - for standard input')
  .requiredOption('--collection <name>', 'the collection, which is made if it is new')
  .option('--no-wait', 'end once the documents are stored, and leave the extraction to the server')
  .action(async (paths, flags) => (await import('../actions/import.ts')).importFiles(paths, flags));

addConnectionOptions(addReadingOptions(importCommand));

import { Command } from 'commander';
import { dataOption } from '../options/connection.ts';
import { listOf, numberBetween } from '../options/values.ts';

export const serveCommand = new Command('serve')
  .description('serve the GraphQL API and the explorer on this machine')
  .option('--port <number>', 'the port; 0 takes any free one', numberBetween(0, 65_535), 4000)
  .addOption(dataOption())
  .option('--host <address>', 'the address to listen on; any but loopback demands API keys', '127.0.0.1')
  .option('--require-key', 'demand API keys on loopback too, as behind a proxy')
  .option('--allow-origin <origins>', 'other web pages that may call the API', listOf(String))
  .option('--workers <number>', 'extraction threads (default: by the number of cores)', numberBetween(1, 64))
  .action(async (flags) => (await import('../actions/serve.ts')).serve(flags));

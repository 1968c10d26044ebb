#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { COMMANDS } from './commands/index.ts';
import { reportFailure } from './terminal.ts';

// `anamnesis extract | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
  process.exit();
});

const program = new Command('anamnesis').description(manifest.description).version(manifest.version);
for (const command of COMMANDS) program.addCommand(command);

await program.parseAsync().catch(reportFailure);

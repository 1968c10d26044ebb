#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { COMMANDS } from './commands/index.ts';
import { reportFailure } from './terminal.ts';

// A failed write also rejects `printLines`, so the command unwinds and ends its threads in good order.
process.stdout.on('error', () => undefined);

// The AWS SDK is pinned to versions that support Node 20, so its warning is not for users.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const program = new Command('anamnesis').description(manifest.description).version(manifest.version);
for (const command of COMMANDS) program.addCommand(command);

await program.parseAsync().catch((error: NodeJS.ErrnoException) => {
  // `anamnesis extract | head` closes the pipe early, which is no fault.
  if (error.code !== 'EPIPE') reportFailure(error);
});

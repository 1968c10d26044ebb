import type { Command } from 'commander';
import { evaluateCommand } from './evaluate.ts';
import { exportCommand } from './export.ts';
import { extractCommand } from './extract.ts';
import { importCommand } from './import.ts';
import { keysCommand } from './keys.ts';
import { serveCommand } from './serve.ts';
import { sparqlCommand } from './sparql.ts';
import { terminologyCommand } from './terminology.ts';

/** Each file declares a command's options and imports its code only when it runs, which keeps start-up quick. */
export const COMMANDS: readonly Command[] = [
  extractCommand,
  serveCommand,
  importCommand,
  exportCommand,
  sparqlCommand,
  terminologyCommand,
  keysCommand,
  evaluateCommand,
];

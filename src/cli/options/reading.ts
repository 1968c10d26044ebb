import { InvalidArgumentError, type Command } from 'commander';
import {
  DATE_ORDERS,
  FILE_FORMATS,
  ROLES,
  type FileFormat,
  type ReadOptions,
  type Role,
} from '../../import/options.ts';
import { listOf, oneOf } from './values.ts';

export type ReadingFlags = Omit<ReadOptions, 'format' | 'columns'> & { readonly inputFormat?: FileFormat } & {
  readonly [role in Role as `${role}Column`]?: string | false;
};

const COLUMN_HELP: Readonly<Record<Role, string>> = {
  id: 'the ids (default: id; with none, an id is a hash of the row)',
  text: 'the texts (default: text, body, review, content, post, comment, message or selftext)',
  title: 'titles, each of which becomes the first line of its text (default: title)',
  date: 'the dates (default: date)',
  author: "the writers' keys (default: author)",
  source: 'the sources (default: source)',
};

function encodingLabel(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError('Expected an encoding such as utf-8, windows-1252 or utf-16le.');
  }
}

/** The options of a command that reads documents from files, with those for the columns that it uses. */
export function addReadingOptions(command: Command, roles: readonly Role[] = ROLES): Command {
  command.optionsGroup('Reading files:');
  command.option('--input-format <format>', `${FILE_FORMATS.join(', ')} (default: by the name)`, oneOf(FILE_FORMATS));
  for (const role of roles) {
    command.option(`--${role}-column <name>`, COLUMN_HELP[role]);
    if (role !== 'text') command.option(`--no-${role}-column`, `read no ${role}`);
  }
  if (roles.includes('date'))
    command
      .option('--date-order <order>', 'dmy or mdy, for dates such as 01/02/2024', oneOf(DATE_ORDERS))
      .option('--metadata <names>', 'other columns to keep', listOf(String));
  return command
    .option('--sheet <name>', 'one sheet of a workbook (default: each that has a text column)')
    .option('--encoding <name>', 'such as windows-1252 (default: utf-8)', encodingLabel);
}

export function toReadOptions(flags: ReadingFlags, roles: readonly Role[] = ROLES): ReadOptions {
  const { inputFormat: format, dateOrder, metadata, sheet, encoding } = flags;
  const columns = Object.fromEntries(ROLES.map((role) => [role, roles.includes(role) && flags[`${role}Column`]]));
  return { format, columns, dateOrder, metadata, sheet, encoding };
}

/** What `extract` reads: a date that it does not use must not cost a row. */
export const TEXT_ROLES: readonly Role[] = ['id', 'text', 'title'];

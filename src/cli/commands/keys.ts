import { Command, Option } from 'commander';
import { SCOPES } from '../../access/principal.ts';
import { addConnectionOptions } from '../options/connection.ts';
import { listOf, numberBetween, oneOf } from '../options/values.ts';

const TABLE_HELP = "a deployed stack's table, reached with your AWS credentials";

const actions = () => import('../actions/keys.ts');

const create = new Command('create')
  .description('make a key and print its secret, which is shown only once')
  .argument('<name>', 'whom or what it is for')
  .requiredOption('--scopes <scopes>', `some of ${SCOPES.join(',').toLowerCase()}`, listOf(oneOf(SCOPES)))
  .action(async (name, flags) => (await actions()).createKey(name, flags));
addConnectionOptions(create).addOption(
  new Option('--table <name>', `${TABLE_HELP}: for the first key of a --tenant`).conflicts(['data', 'url']),
);

const list = new Command('list')
  .description("list the tenant's keys")
  .action(async (flags) => (await actions()).listKeys(flags));

const revoke = new Command('revoke')
  .description('make a key useless')
  .argument('<id>', 'as `keys list` shows it')
  .action(async (id, flags) => (await actions()).revokeKey(id, flags));

const amount = numberBetween(0, Number.MAX_SAFE_INTEGER);
const quota = new Command('quota')
  .description("set a deployed tenant's daily quotas")
  .requiredOption('--table <name>', TABLE_HELP)
  .requiredOption('--tenant <name>', 'the tenant')
  .option('--characters <number>', "the most characters a day (default: the stack's)", amount)
  .option('--jobs <number>', "the most jobs a day (default: the stack's)", amount)
  .option('--export-bytes <number>', "the most bytes of export files a day (default: the stack's)", amount)
  .action(async (flags) => (await actions()).setQuota(flags));

export const keysCommand = new Command('keys')
  .description('make, list and revoke API keys')
  .addCommand(create)
  .addCommand(addConnectionOptions(list))
  .addCommand(addConnectionOptions(revoke))
  .addCommand(quota);

import { InvalidArgumentError, Option, type Command } from 'commander';

export interface ConnectionFlags {
  readonly data: string;
  readonly tenant?: string;
  readonly url?: string;
  readonly key?: string;
}

export const dataOption = (): Option => new Option('--data <dir>', 'the local data folder').default('.anamnesis');

function graphqlUrl(written: string): string {
  const url = URL.parse(written);
  if (!url || !/^https?:$/.test(url.protocol)) throw new InvalidArgumentError('Expected https://HOST/graphql.');
  if (url.pathname === '/') url.pathname = '/graphql';
  return url.href;
}

/** The options of every command on stored data. */
export const addConnectionOptions = (command: Command, heading = 'Where the data is:'): Command =>
  command
    .optionsGroup(heading)
    .addOption(dataOption().conflicts('url'))
    .addOption(new Option('--tenant <name>', 'whose data in that folder (default: local)').conflicts('url'))
    .option('--url <url>', 'a deployed API, in place of a folder', graphqlUrl)
    .addOption(new Option('--key <key>', 'the API key for --url').env('ANAMNESIS_KEY'))
    .hook('preAction', () => {
      // Whoever types a key means a server, and would not notice that a local folder was used.
      if (command.getOptionValueSource('key') === 'cli' && !command.opts().url)
        command.error('error: --key needs --url.');
    });

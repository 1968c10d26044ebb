import { Option } from 'commander';
import { DEFAULT_THRESHOLD } from '../../domain/extraction.ts';
import { numberBetween } from './values.ts';

export const thresholdOption = (): Option =>
  new Option('--threshold <number>', 'the least confidence of a relation')
    .argParser(numberBetween(0, 1, { whole: false }))
    .default(DEFAULT_THRESHOLD);

export const validatorOption = (): Option =>
  new Option(
    '--validator <model>',
    'also ask an ONNX encoder or NLI model about each relation: a hub name or a folder',
  );

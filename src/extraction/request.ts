import { AnamnesisError } from '../domain/errors.ts';
import { DEFAULT_STRATEGY, DEFAULT_THRESHOLD, type ExtractOptions, STRATEGIES } from '../domain/extraction.ts';
import { checkTextLength } from '../domain/text-limit.ts';

/** Refuses what cannot be extracted, and fills in the defaults. */
export function checkRequest(text: string, options: ExtractOptions): Required<ExtractOptions> {
  const { strategy = DEFAULT_STRATEGY, threshold = DEFAULT_THRESHOLD, includeRejected = false } = options;
  checkTextLength(text);
  if (!STRATEGIES.includes(strategy))
    throw new AnamnesisError('BAD_USER_INPUT', `The strategy must be one of ${STRATEGIES.join(', ')}.`);
  if (!(threshold >= 0 && threshold <= 1))
    throw new AnamnesisError('BAD_USER_INPUT', 'The threshold must be a number from 0 to 1.');
  return { strategy, threshold, includeRejected };
}

import { ApolloServerErrorCode, unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { AnamnesisError, type ErrorCode } from '../domain/errors.ts';
import { describeError, type Log } from '../domain/log.ts';
import { LIMITS } from './limits.ts';

const HTTP_STATUS: Partial<Record<ErrorCode, number>> = { UNAUTHENTICATED: 401, RETRY_LATER: 503 };

/** For a fault that refuses the whole request, before any field is resolved. */
export function asRequestError(error: unknown): unknown {
  if (!(error instanceof AnamnesisError)) return error;
  const status = HTTP_STATUS[error.code] ?? 400;
  const headers = new Map(status === 401 ? [['www-authenticate', 'Bearer']] : []);
  return new GraphQLError(error.message, { extensions: { code: error.code, http: { status, headers } } });
}

/** graphql-js quotes the value that it refuses, which could be a post. Each rule keeps the rest of one such message. */
const QUOTED_VALUES: readonly (readonly [RegExp, string])[] = [
  [/^(\w+ cannot represent [^:]*|Enum "\w+" cannot represent [^:]*):.*/s, '$1.'],
  [/^Value ".*" does not exist in ("\w+" enum\.).*/s, 'The value does not exist in $1'],
  [/^(Expected value of type "[^"]+"), found .*/s, '$1.'],
  [/^(Syntax Error: (?:Expected [^,]+, found|Unexpected) (?:String|BlockString|Name|Int|Float)) ".*/s, '$1.'],
  [/^(Syntax Error: Invalid [\w ]+):.*/s, '$1.'],
];

const withoutValues = (message: string): string =>
  QUOTED_VALUES.reduce((safe, [pattern, kept]) => safe.replace(pattern, kept), message);

function describeBadVariable({ message, originalError }: GraphQLError): string | undefined {
  const variable = /^Variable "\$\w+" got invalid value/.exec(message)?.[0];
  if (!variable) return undefined;
  const reason = originalError?.message ?? '';
  const place = / at "[\w.[\]]+"(?=; $)/.exec(message.slice(0, -reason.length))?.[0] ?? '';
  return `${variable}${place}. ${withoutValues(reason)}`;
}

/** Callers get a stable code and a message that holds neither our internals nor their own text. */
export const errorFormatter =
  (log: Log) =>
  (formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError => {
    const { locations, path } = formatted;
    const reply = (code: unknown, message: string) => ({ message, locations, path, extensions: { code } });
    const cause = unwrapResolverError(error);
    if (cause instanceof AnamnesisError) return reply(cause.code, cause.message);

    const code = formatted.extensions?.code;
    if (error instanceof GraphQLError && code !== ApolloServerErrorCode.INTERNAL_SERVER_ERROR)
      return reply(code, describeBadVariable(error) ?? withoutValues(formatted.message));
    // A variable with a default may be null, and only fails where a field needs its value.
    if (/^Argument "\w+" of non-null type "\S+" must not be null\.$/.test(formatted.message))
      return reply(ApolloServerErrorCode.BAD_USER_INPUT, formatted.message);
    log.error('A request failed', {
      error: describeError((cause instanceof GraphQLError && cause.originalError) || cause),
    });
    return reply(
      ApolloServerErrorCode.INTERNAL_SERVER_ERROR,
      'Something went wrong on the server. It has been logged.',
    );
  };

/** The body of an HTTP refusal that never reached GraphQL, in the same shape as any other error. */
export const errorBody = (code: ErrorCode | 'BAD_REQUEST' | 'INTERNAL_SERVER_ERROR', message: string): string =>
  JSON.stringify({ errors: [{ message, extensions: { code } }] });

export const NOT_JSON = errorBody('BAD_REQUEST', 'The body of the request is not valid JSON in UTF-8.');

export const REQUEST_TOO_LARGE = errorBody(
  'LIMIT_EXCEEDED',
  `The request is over the limit of ${LIMITS.requestBytes / 1e6} MB. Send fewer documents at a time, or upload a file.`,
);

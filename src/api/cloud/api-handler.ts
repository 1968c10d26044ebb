import { handlers, startServerAndCreateLambdaHandler } from '@as-integrations/aws-lambda';
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2, Context } from 'aws-lambda';
import { createAuthenticator } from '../../access/authenticate.ts';
import { createTokenVerifier } from '../../access/oidc.ts';
import { errorBody, NOT_JSON, REQUEST_TOO_LARGE } from '../format-error.ts';
import { LIMITS } from '../limits.ts';
import { createApi, RESPONSE_HEADERS } from '../server.ts';
import { compressed } from './compressed.ts';
import { createCloudServices } from './services.ts';
import { readSettings, type Environment } from './settings.ts';

/** Of the whole reply as JSON, in which the body's quotes are escaped once more. Lambda takes 6 MiB. */
const MAX_RESPONSE_BYTES = 6_200_000;

type Result = APIGatewayProxyStructuredResultV2;

const refusal = (statusCode: number, body: string): Result => ({
  statusCode,
  headers: { ...RESPONSE_HEADERS, 'content-type': 'application/json' },
  body,
});

export function createApiHandler(env: Environment = process.env) {
  const settings = readSettings(env);
  const services = createCloudServices(settings);
  const authenticate = createAuthenticator(services.table, settings.oidc && createTokenVerifier(settings.oidc));
  const { server, contextFor } = createApi(services, authenticate);
  const handle = startServerAndCreateLambdaHandler(
    server,
    // The integration would answer with the JSON parser's message, which quotes the request.
    { ...handlers.createAPIGatewayProxyEventV2RequestHandler(), toErrorResult: () => refusal(400, NOT_JSON) },
    { context: ({ event }) => contextFor((name) => event.headers?.[name]) },
  );

  return async (event: APIGatewayProxyEventV2, context: Context): Promise<Result> => {
    if (Buffer.byteLength(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8') > LIMITS.requestBytes)
      return refusal(413, REQUEST_TOO_LARGE);
    const result = (await handle(event, context, () => {})) as Result;
    const reply = await compressed({ ...result, headers: { ...result.headers, ...RESPONSE_HEADERS } }, event);
    if (Buffer.byteLength(JSON.stringify(reply)) <= MAX_RESPONSE_BYTES) return reply;
    return refusal(400, errorBody('LIMIT_EXCEEDED', 'The answer is over 6 MB. Ask for smaller pages or fewer fields.'));
  };
}

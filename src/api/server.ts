import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { credentialOf, type Authenticate } from '../access/authenticate.ts';
import type { Services } from '../jobs/services.ts';
import { createContext, type Context } from './context.ts';
import { asRequestError, errorFormatter } from './format-error.ts';
import { checkOperation, LIMITS } from './limits.ts';
import { createSchema } from './schema.ts';

const limitsPlugin: ApolloServerPlugin<Context> = {
  requestDidStart: async () => ({
    async didResolveOperation({ schema, document, operation, request }) {
      try {
        if (operation) checkOperation(schema, document, operation, request.variables ?? undefined);
      } catch (error) {
        throw asRequestError(error);
      }
    },
  }),
};

/** The one GraphQL server, local and in the cloud, and how each request gets its context. */
export function createApi(services: Services, authenticate: Authenticate) {
  const server = new ApolloServer<Context>({
    schema: createSchema(),
    formatError: errorFormatter(services.log),
    parseOptions: { maxTokens: LIMITS.queryTokens },
    maxRecursiveSelections: 20_000,
    // The schema is public, and a caller has already shown a credential.
    introspection: true,
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    // Apollo's own messages can quote a request. Every fault also passes through `formatError`, which logs it safely.
    logger: { debug() {}, info() {}, warn() {}, error() {} },
    plugins: [
      limitsPlugin,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });

  async function contextFor(header: (name: string) => string | undefined, own = services): Promise<Context> {
    try {
      return createContext(own, await authenticate(credentialOf(header)));
    } catch (error) {
      throw asRequestError(error);
    }
  }
  return { server, contextFor };
}

export type Api = ReturnType<typeof createApi>;

export const RESPONSE_HEADERS = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' } as const;

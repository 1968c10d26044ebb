import { Duration, Validations } from 'aws-cdk-lib';
import { AccessLogFormat } from 'aws-cdk-lib/aws-apigateway';
import { CorsHttpMethod, HttpApi, HttpMethod, LogGroupLogDestination } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { Construct } from 'constructs';
import type { Functions } from './functions.ts';
import { createLogGroup } from './image-function.ts';
import type { Settings } from './settings.ts';

// The route, never the address: a query string could hold patient text.
const LOGGED = ['requestId', 'requestTimeEpoch', 'routeKey', 'status', 'responseLatency', 'integrationErrorMessage'];

export function createHttpApi(
  scope: Construct,
  { corsOrigins, requestsPerSecond, logRetentionDays }: Settings,
): HttpApi {
  const cors = {
    allowOrigins: corsOrigins,
    allowMethods: [CorsHttpMethod.GET, CorsHttpMethod.POST],
    allowHeaders: ['authorization', 'content-type', 'x-api-key', 'apollo-require-preflight'],
    maxAge: Duration.hours(1),
  };
  const httpApi = new HttpApi(scope, 'HttpApi', {
    apiName: scope.node.path.replaceAll('/', '-'),
    createDefaultStage: false,
    corsPreflight: corsOrigins.length > 0 ? cors : undefined,
  });
  httpApi.addStage('Stage', {
    stageName: '$default',
    autoDeploy: true,
    throttle: { rateLimit: requestsPerSecond, burstLimit: 2 * requestsPerSecond },
    accessLogSettings: {
      destination: new LogGroupLogDestination(createLogGroup(scope, 'AccessLogs', logRetentionDays)),
      format: AccessLogFormat.custom(
        JSON.stringify(Object.fromEntries(LOGGED.map((name) => [name, `$context.${name}`]))),
      ),
    },
  });
  return httpApi;
}

export function addRoutes(httpApi: HttpApi, { api, explorer }: Functions): void {
  httpApi.addRoutes({
    path: '/graphql',
    methods: [HttpMethod.GET, HttpMethod.POST],
    integration: new HttpLambdaIntegration('Api', api),
  });
  const pages = new HttpLambdaIntegration('Explorer', explorer);
  for (const path of ['/', '/{proxy+}']) httpApi.addRoutes({ path, methods: [HttpMethod.GET], integration: pages });
  Validations.of(httpApi).acknowledge({
    id: 'AwsSolutions-APIG4',
    reason:
      "The API function checks a key or token on every request. The other routes serve the explorer's public files.",
  });
}

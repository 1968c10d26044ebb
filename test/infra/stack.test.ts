import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { readSettings } from '../../infra/settings.ts';
import settings from './every-setting.json' with { type: 'json' };
import { synthesize } from './synthesize.ts';

const { template, resource, images, remove } = synthesize(settings);
afterAll(remove);

const propertiesOf = (type: string, name?: string) => resource(type, name).Properties;
const allOf = (type: string) => Object.values(template.findResources(`AWS::${type}`)).map((it) => it.Properties);
const actionsOf = (role: string): string[] =>
  propertiesOf('IAM::Policy', `${role}Role`).PolicyDocument.Statement.flatMap((statement: any) => statement.Action);

it('keeps the data under ids that never change, and when the stack is deleted', () => {
  const retained = Object.entries<any>(template.toJSON().Resources).filter(([, it]) => it.DeletionPolicy === 'Retain');
  expect(retained.map(([id]) => id).sort()).toEqual(['ServiceBucket91D6FFCF', 'ServiceTable603BACCB']);
  expect(propertiesOf('DynamoDB::Table')).toMatchObject({
    BillingMode: 'PAY_PER_REQUEST',
    PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true, RecoveryPeriodInDays: 14 },
  });
});

it('expires uploads and exports in a day, and keeps no old versions', () => {
  const { LifecycleConfiguration, VersioningConfiguration } = propertiesOf('S3::Bucket');
  const expiring = LifecycleConfiguration.Rules.filter((rule: any) => rule.ExpirationInDays === 1);
  expect(expiring.map((rule: any) => rule.Prefix)).toEqual(['uploads/', 'exports/']);
  expect(VersioningConfiguration).toBeUndefined();
});

it("sets the queues as Lambda's documentation asks", () => {
  const { VisibilityTimeout, RedrivePolicy } = propertiesOf('SQS::Queue', 'Queue');
  expect(VisibilityTimeout).toBe(6 * propertiesOf('Lambda::Function', 'Worker').Timeout);
  expect(RedrivePolicy.maxReceiveCount).toBe(5);
  expect(allOf('Lambda::EventSourceMapping')).toMatchObject([
    { FunctionResponseTypes: ['ReportBatchItemFailures'], ScalingConfig: { MaximumConcurrency: 7 } },
    { FunctionResponseTypes: ['ReportBatchItemFailures'] },
  ]);
});

it('grants each function only what it uses', () => {
  expect(actionsOf('Explorer')).toEqual(['logs:CreateLogStream', 'logs:PutLogEvents']);
  expect(actionsOf('Api').join()).not.toMatch(/\*|Scan|s3:Delete|ReceiveMessage|events:/);
  expect(actionsOf('Worker').join()).not.toMatch(/\*|Scan/);
  expect(allOf('IAM::Role').flatMap((role) => role.ManagedPolicyArns ?? [])).toEqual([]);
});

it('applies the settings', () => {
  expect(propertiesOf('Lambda::Function', 'Api')).toMatchObject({
    Timeout: 29,
    MemorySize: 3008,
    ReservedConcurrentExecutions: 30,
    Environment: { Variables: { ANAMNESIS_OIDC_TENANT_CLAIM: 'org', ANAMNESIS_DAILY_JOBS: '500' } },
  });
  expect(propertiesOf('ApiGatewayV2::Api').CorsConfiguration.AllowOrigins).toEqual(settings.corsOrigins);
  expect(propertiesOf('ApiGatewayV2::Stage').DefaultRouteSettings.ThrottlingRateLimit).toBe(20);
  expect(allOf('Logs::LogGroup').map((group) => group.RetentionInDays)).toEqual([7, 7, 7, 7, 7]);
  expect(allOf('CloudWatch::Alarm').flatMap((alarm) => alarm.AlarmActions)).toEqual(
    Array(6).fill(settings.alarmTopicArn),
  );
  expect(allOf('Logs::MetricFilter')).toMatchObject([
    { FilterPattern: '{ $.level = "ERROR" }', LogGroupName: { Ref: expect.stringContaining('ApiLogs') } },
  ]);
});

it.each([
  [{ corsOrigin: [] }, 'corsOrigin'],
  [{ corsOrigins: ['https://example.org/'] }, 'Expected an origin'],
  [{ oidc: { issuer: 'https://example.org' } }, 'oidc.audience'],
  [{ logRetentionDays: 8 }, 'logRetentionDays'],
])('refuses the settings %j', (input, message) => {
  expect(() => readSettings(input)).toThrow(message);
});

it("stages one image, with every handler, the models, and only Lambda's native code", () => {
  expect(images).toHaveLength(1);
  const handlers = allOf('Lambda::Function').map((fn) => fn.ImageConfig.Command[0].replace('.handler', '.js'));
  for (const file of [...handlers, 'models/manifest.json']) expect(existsSync(join(images[0]!, file)), file).toBe(true);
  const files = readdirSync(images[0]!, { recursive: true, encoding: 'utf8' });
  expect(files.filter((file) => file.endsWith('.node'))).toEqual([expect.stringMatching(/linux.x64/)]);
});

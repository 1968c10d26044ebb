import type { HttpApi } from 'aws-cdk-lib/aws-apigatewayv2';
import type { Alarm } from 'aws-cdk-lib/aws-cloudwatch';
import { Construct } from 'constructs';
import { createAlarms } from './alarms.ts';
import { createFunctions, type Functions } from './functions.ts';
import { addRoutes, createHttpApi } from './http-api.ts';
import { readSettings, type SettingsInput } from './settings.ts';
import { createStorage, type Storage } from './storage.ts';

/** The whole service. The ids of its children name the table and the bucket in CloudFormation: never change them. */
export class Anamnesis extends Construct {
  readonly httpApi: HttpApi;
  readonly graphqlUrl: string;
  readonly storage: Storage;
  readonly functions: Functions;
  readonly alarms: readonly Alarm[];

  constructor(scope: Construct, id: string, props: SettingsInput = {}) {
    super(scope, id);
    const settings = readSettings(props);
    this.httpApi = createHttpApi(this, settings);
    this.graphqlUrl = `${this.httpApi.apiEndpoint}/graphql`;
    const origins = [this.httpApi.apiEndpoint, ...settings.corsOrigins];
    this.storage = createStorage(this, { backupDays: settings.backupDays, origins });
    this.functions = createFunctions(this, this.storage, settings);
    addRoutes(this.httpApi, this.functions);
    this.alarms = createAlarms(this, this, settings.alarmTopicArn);
  }
}

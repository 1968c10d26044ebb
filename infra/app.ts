import { App, CfnOutput, Stack, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { Anamnesis } from './anamnesis.ts';

const app = new App();
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));

const stack = new Stack(app, app.node.tryGetContext('stackName') ?? 'Anamnesis', {
  description: 'Anamnesis: concepts and relations from what patients write, behind a GraphQL API',
});
// An object in cdk.json, or JSON after `--context anamnesis=`.
const settings = app.node.tryGetContext('anamnesis');
const service = new Anamnesis(stack, 'Service', typeof settings === 'string' ? JSON.parse(settings) : settings);

new CfnOutput(stack, 'GraphqlUrl', { value: service.graphqlUrl });
new CfnOutput(stack, 'ExplorerUrl', { value: service.httpApi.apiEndpoint });
new CfnOutput(stack, 'TableName', { value: service.storage.table.tableName });

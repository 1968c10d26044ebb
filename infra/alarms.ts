import { Duration, Names } from 'aws-cdk-lib';
import type { HttpApi } from 'aws-cdk-lib/aws-apigatewayv2';
import { Alarm, TreatMissingData, type Metric } from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { FilterPattern, MetricFilter } from 'aws-cdk-lib/aws-logs';
import { Topic } from 'aws-cdk-lib/aws-sns';
import type { Construct } from 'constructs';
import type { Functions } from './functions.ts';
import type { Storage } from './storage.ts';

interface Watched {
  readonly httpApi: HttpApi;
  readonly storage: Storage;
  readonly functions: Functions;
}

export function createAlarms(scope: Construct, { httpApi, storage, functions }: Watched, topicArn?: string): Alarm[] {
  const action = topicArn && new SnsAction(Topic.fromTopicArn(scope, 'AlarmTopic', topicArn));
  function alarmAt(threshold: number, id: string, metric: Metric, alarmDescription: string): Alarm {
    const alarm = new Alarm(scope, `${id}Alarm`, {
      metric,
      threshold,
      alarmDescription,
      evaluationPeriods: 1,
      treatMissingData: TreatMissingData.NOT_BREACHING,
    });
    if (action) alarm.addAlarmAction(action);
    return alarm;
  }

  // GraphQL answers a fault in a resolver with status 200, so only the log shows it.
  const apiFaults = new MetricFilter(scope, 'ApiFaults', {
    logGroup: functions.api.logGroup,
    filterPattern: FilterPattern.stringValue('$.level', '=', 'ERROR'),
    metricNamespace: 'Anamnesis',
    metricName: `${Names.uniqueId(scope)}ApiFaults`,
  }).metric({ statistic: 'Sum' });

  const { queue, deadLetterQueue } = storage;
  return [
    alarmAt(5, 'ApiErrors', httpApi.metricServerError({ statistic: 'Sum' }), 'Requests are failing with status 5xx.'),
    alarmAt(5, 'ApiFaults', apiFaults, 'Requests are failing with INTERNAL_SERVER_ERROR.'),
    alarmAt(1, 'WorkerErrors', functions.worker.metricErrors(), 'A worker crashed or ran out of time or memory.'),
    alarmAt(
      Duration.hours(2).toSeconds(),
      'Backlog',
      queue.metricApproximateAgeOfOldestMessage(),
      'Work has waited for two hours.',
    ),
    // That queue is drained at once, so its depth would show nothing.
    alarmAt(
      1,
      'DeadLetters',
      deadLetterQueue.metricNumberOfMessagesReceived(),
      'Work failed five times and was given up.',
    ),
    alarmAt(1, 'DeadLetterErrors', functions.deadLetter.metricErrors(), 'Given-up work could not be marked as failed.'),
  ];
}

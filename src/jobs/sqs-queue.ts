import { SendMessageBatchCommand, type SQSClient } from '@aws-sdk/client-sqs';
import { backOff } from '../graph/backoff.ts';
import { inBatchesOf } from '../graph/batches.ts';
import type { Message, Queue } from './queue.ts';

export function openSqsQueue(client: SQSClient, QueueUrl: string): Queue {
  async function sendBatch(messages: readonly Message[], DelaySeconds: number): Promise<void> {
    // On a standard queue, a group is what keeps one tenant's backlog from delaying the others.
    let Entries = messages.map((message, at) => ({
      Id: String(at),
      MessageBody: JSON.stringify(message),
      MessageGroupId: message.tenant,
      DelaySeconds,
    }));
    for (let attempt = 0; ; attempt++) {
      // Some entries can fail under HTTP 200.
      const { Failed = [] } = await client.send(new SendMessageBatchCommand({ QueueUrl, Entries }));
      Entries = Entries.filter(({ Id }) => Failed.some((failed) => failed.Id === Id));
      if (Entries.length === 0) return;
      await backOff(attempt);
    }
  }

  return {
    async send(messages, delaySeconds = 0) {
      await Promise.all(inBatchesOf(10, messages).map((batch) => sendBatch(batch, delaySeconds)));
    },
  };
}

import { PutEventsCommand, type EventBridgeClient } from '@aws-sdk/client-eventbridge';
import { AnamnesisError } from '../domain/errors.ts';
import type { Services } from './services.ts';

export const announceOnEventBridge =
  (client: EventBridgeClient, EventBusName: string): Services['announce'] =>
  async (event) => {
    const entry = { EventBusName, Source: 'anamnesis', DetailType: 'Job Done', Detail: JSON.stringify(event) };
    // An entry can fail under HTTP 200.
    const { FailedEntryCount } = await client.send(new PutEventsCommand({ Entries: [entry] }));
    if (FailedEntryCount) throw new AnamnesisError('RETRY_LATER', "EventBridge did not take the job's event.");
  };

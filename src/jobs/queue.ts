/** How often a message is tried before its step is given up. The stack's `maxReceiveCount` says the same. */
export const MAX_DELIVERIES = 5;

/** Ids, never text. */
export interface Message {
  readonly tenant: string;
  readonly jobId: string;
  /** Left out, the message asks whether the job's steps were ever queued. */
  readonly step?: string | undefined;
}

/** SQS, or the local server's own. Messages arrive at least once, in any order. */
export interface Queue {
  send(messages: readonly Message[], delaySeconds?: number): Promise<void>;
}

import { createWorkerHandler } from '../src/api/cloud/queue-handlers.ts';

export const handler = createWorkerHandler();

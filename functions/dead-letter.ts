import { createDeadLetterHandler } from '../src/api/cloud/queue-handlers.ts';

export const handler = createDeadLetterHandler();

import { createApiHandler } from '../src/api/cloud/api-handler.ts';

export const handler = createApiHandler();

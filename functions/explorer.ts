import { createPageHandler } from '../src/api/cloud/page-handler.ts';

export const handler = createPageHandler([process.env.ANAMNESIS_BUCKET_ORIGIN!]);

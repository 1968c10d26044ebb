import { Logger } from '@aws-lambda-powertools/logger';
import type { Log } from '../domain/log.ts';

/** One line of JSON for each fault, on standard error. Nothing is logged about requests that succeed. */
export const createLog = (): Log => new Logger({ serviceName: 'anamnesis' });

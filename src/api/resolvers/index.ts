import type { Resolvers } from '../generated/resolvers.ts';
import { accessResolvers } from './access.ts';
import { associationResolvers } from './associations.ts';
import { conceptResolvers } from './concepts.ts';
import { discoveryResolvers } from './discovery.ts';
import { documentResolvers } from './documents.ts';
import { exportResolvers } from './exports.ts';
import { extractionResolvers } from './extraction.ts';
import { jobResolvers } from './jobs.ts';
import { mentionedConceptResolvers } from './mentioned-concepts.ts';
import { terminologyResolvers } from './terminology.ts';

/** Each part may add fields to any type. */
export const RESOLVERS: readonly Resolvers[] = [
  accessResolvers,
  associationResolvers,
  conceptResolvers,
  discoveryResolvers,
  documentResolvers,
  exportResolvers,
  extractionResolvers,
  jobResolvers,
  mentionedConceptResolvers,
  terminologyResolvers,
];

import { AnamnesisError } from '../../domain/errors.ts';
import type { Resolvers } from '../generated/resolvers.ts';

function refuse(): never {
  throw new AnamnesisError('MODEL_UNAVAILABLE', 'This version cannot analyze a collection.');
}

/** These names are reserved, so that clients which hold the operations still validate. */
export const discoveryResolvers: Resolvers = {
  Query: { relatedTerms: refuse },
  Mutation: { analyzeCollection: refuse },
};

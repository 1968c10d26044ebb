import { checkRequest } from '../../extraction/request.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { selects } from '../selects.ts';

export const extractionResolvers: Resolvers = {
  Query: {
    async extract(_, { text, strategy, threshold }, { services, tenant }, info) {
      const options = checkRequest(text, {
        strategy: strategy ?? undefined,
        threshold: threshold ?? undefined,
        includeRejected: selects(info, 'rejectedRelations'),
      });
      await services.meter.charge(tenant, { characters: text.length });
      try {
        return await (await services.extractor(tenant, 'interactive')).extract(text, options);
      } catch (error) {
        await services.meter.charge(tenant, { characters: -text.length });
        throw error;
      }
    },
  },
  Mention: {
    concept: ({ concept, type }) => ({ ...concept, types: [type] }),
  },
  Relation: {
    subject: ({ subject, subjectMention }) => ({ ...subject, types: [subjectMention.type] }),
    object: ({ object, objectMention }) => ({ ...object, types: [objectMention.type] }),
  },
};

import { createApiKey, listApiKeys, revokeApiKey } from '../../access/api-keys.ts';
import { dayOf, readQuota, readUsage, USAGE_DAYS } from '../../access/usage.ts';
import { AnamnesisError } from '../../domain/errors.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { tablePage } from '../paging.ts';

const DAY_MS = 86_400_000;

export const accessResolvers: Resolvers = {
  Query: {
    viewer: (_, _args, { principal }) => principal,
    apiKeys: (_, page, context) =>
      tablePage(context, 'keys', page, (range) => listApiKeys(context.services.table, context.tenant, range)),
    async usage(_, { days }, { services: { table, defaultQuota }, tenant }) {
      if (days < 1 || days > USAGE_DAYS)
        throw new AnamnesisError('BAD_USER_INPUT', `\`days\` must be 1 to ${USAGE_DAYS}.`);
      const quota = await readQuota(table, tenant, defaultQuota);
      const used = await readUsage(table, tenant, dayOf(Date.now() - (days - 1) * DAY_MS));
      return { days: used, characterQuota: quota.characters, jobQuota: quota.jobs, exportByteQuota: quota.exportBytes };
    },
  },
  Mutation: {
    createApiKey: (_, { name, scopes }, { services, tenant }) => createApiKey(services.table, tenant, name, scopes),
    revokeApiKey: (_, { id }, { services, tenant }) => revokeApiKey(services.table, tenant, id),
  },
};

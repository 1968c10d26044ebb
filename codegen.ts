import type { CodegenConfig } from '@graphql-codegen/cli';

const MODELS = [
  'Association',
  'Collection',
  'Concept',
  'ConceptCount',
  'ContextCount',
  'Document',
  'Evidence',
  'ImportedTerminology',
  'Job',
  'Mention',
  'Relation',
];

export default {
  schema: 'schema.graphql',
  emitLegacyCommonJSImports: false,
  generates: {
    'src/api/generated/resolvers.ts': {
      plugins: ['typescript', 'typescript-resolvers'],
      config: {
        contextType: '../context.ts#Context',
        mappers: Object.fromEntries(MODELS.map((type) => [type, `../models.ts#${type}Model`])),
        scalars: { ID: 'string', DateTime: 'string', JSON: 'unknown' },
        maybeValue: 'T | null | undefined',
        enumsAsTypes: true,
        immutableTypes: true,
        useTypeImports: true,
        skipTypename: true,
        disableDescriptions: true,
      },
    },
  },
} satisfies CodegenConfig;

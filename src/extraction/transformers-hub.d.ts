// The package ships these types, but not where an import of its source file looks for them.
declare module '@xenova/transformers/src/utils/hub.js' {
  export * from '@xenova/transformers/types/utils/hub.js';
}

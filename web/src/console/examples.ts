import { parse, print, separateOperations } from 'graphql';
import source from './examples.graphql?raw';

// The examples that write keep to a collection of their own.
const collection = 'console-demo';
const id = 'post-1';
const text = 'Mirtazapine 15mg helped my anxiety, but it gave me weight gain.';

export const EXAMPLES = {
  Extract: { title: 'Extract', variables: { text } },
  Concepts: { title: 'Search concepts', variables: { search: 'Remeron' } },
  Submit: { title: 'Submit a post', variables: { collection, documents: [{ id, text }] } },
  Job: { title: 'Follow its job', variables: { id: 'the id that submitting gave' } },
  Document: { title: 'Read it back', variables: { collection, id } },
  Associations: { title: 'Rank side effects', variables: { collection, predicate: 'CAUSES' } },
  Evidence: { title: 'Read the evidence', variables: { collection, predicate: 'CAUSES' } },
  Delete: { title: 'Delete the post', variables: { collection, id } },
};
export type ExampleName = keyof typeof EXAMPLES;

const OPERATIONS = separateOperations(parse(source));

export const exampleTexts = (name: ExampleName) => ({
  query: print(OPERATIONS[name]!),
  variables: JSON.stringify(EXAMPLES[name].variables, null, 2),
});

import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import type { DocumentInput } from '../../src/graph/document-input.ts';

export interface Reply {
  readonly data?: any;
  readonly errors?: readonly { readonly message: string; readonly extensions: { readonly code: string } }[];
}

export type Send = (query: string, variables?: object) => Promise<Reply>;
export type Client = ReturnType<typeof clientOf>;

const JOB = `query ($id: ID!) {
  job(id: $id) { status total completed failed error failures { nodes { documentId place reason } } }
}`;

/** The few things that tests of the service do, on the collection `posts`. */
export function clientOf(send: Send) {
  async function ask(query: string, variables?: object): Promise<any> {
    const { data, errors } = await send(query, variables);
    if (errors) throw Object.assign(new Error(errors[0]!.message), errors[0]!.extensions);
    return Object.values(data)[0];
  }
  const job = (id: string) => ask(JOB, { id });

  return {
    send,
    /** The value of the query's first field. Throws its first error. */
    ask,
    job,
    codeOf: async (query: string, variables?: object) => (await send(query, variables)).errors?.[0]?.extensions.code,
    async submit(documents: readonly DocumentInput[]): Promise<string> {
      const mutation =
        'mutation ($documents: [DocumentInput!]!) { submitDocuments(collection: "posts", documents: $documents) { id } }';
      return (await ask(mutation, { documents })).id;
    },
    async remove(id: string): Promise<string> {
      return (await ask('mutation ($id: ID!) { deleteDocument(collection: "posts", id: $id) { id } }', { id })).id;
    },
    document: (id: string, fields: string) =>
      ask(`query ($id: ID!) { document(collection: "posts", id: $id) { ${fields} } }`, { id }),
    async done(id: string) {
      while ((await job(id)).status !== 'DONE') await setTimeout(25);
      return job(id);
    },
    async all(field: string, args: string, fields: string): Promise<any[]> {
      const query = `query ($after: String) { ${field}(${args}, after: $after) { nodes { ${fields} } pageInfo { endCursor } } }`;
      const nodes = [];
      for (let after; after !== null;) {
        const page = await ask(query, { after });
        nodes.push(...page.nodes);
        after = page.pageInfo.endCursor;
      }
      return nodes;
    },
  };
}

export const httpClient = (url: string, key?: string): Client =>
  clientOf(async (query, variables) => {
    const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
    return (await fetch(url, { method: 'POST', headers, body: JSON.stringify({ query, variables }) })).json() as Reply;
  });

const ENDS = 'subject { id } predicate object { id }';
const keyOf = ({ subject, predicate, object }: any) => {
  const isUndirected = predicate.endsWith('_WITH');
  return `${predicate} ${isUndirected ? [subject.id, object.id].sort() : [subject.id, object.id]}`;
};

/** Checks every count of the graph against a count of its own from the documents, which it returns. */
export async function expectCountsToMatchDocuments({ all, ask }: Client) {
  const documents = await all(
    'documents',
    'collection: "posts", first: 100',
    `id text status relations { ${ENDS} outcome negated uncertain }`,
  );
  const recounted: Record<string, number> = {};
  for (const { relations } of documents) {
    const facts = relations.flatMap((relation: any) => {
      if (relation.negated || relation.uncertain)
        return [`${keyOf(relation)} ${relation.negated ? 'negated' : 'uncertain'}`];
      return [`${keyOf(relation)} asserted`, ...(relation.outcome ? [`${keyOf(relation)} ${relation.outcome}`] : [])];
    });
    for (const fact of new Set<string>(facts)) recounted[fact] = (recounted[fact] ?? 0) + 1;
  }

  const fields = `${ENDS} asserted: documentCount negated: negatedCount uncertain: uncertainCount outcomes { outcome documentCount }`;
  const counted = (await all('associations', 'collection: "posts", minDocumentCount: 0, first: 40', fields)).flatMap(
    (association) => [
      ...['asserted', 'negated', 'uncertain'].map((stance) => [`${keyOf(association)} ${stance}`, association[stance]]),
      ...association.outcomes.map(({ outcome, documentCount }: any) => [
        `${keyOf(association)} ${outcome}`,
        documentCount,
      ]),
    ],
  );
  expect(Object.fromEntries(counted.filter(([, count]) => count > 0))).toEqual(recounted);
  const { documentCount } = await ask('{ collection(name: "posts") { documentCount } }');
  expect(documentCount).toBe(documents.filter(({ status }) => status === 'DONE').length);
  return documents;
}

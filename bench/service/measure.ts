import { setTimeout as sleep } from 'node:timers/promises';
import type { ApiClient } from '../../src/cli/api-client.ts';
import { COLLECTION, runImport, type Server } from './processes.ts';

const REPEATS = 31;

const PAGE = `query ($collection: String!, $subject: ID, $predicate: Predicate, $filter: StatementFilter) {
  associations(collection: $collection, subject: $subject, predicate: $predicate, filter: $filter, first: 100) {
    nodes { subject { id name } predicate object { id name } documentCount outcomes { outcome documentCount } }
    pageInfo { hasNextPage endCursor }
  }
}`;
const COUNT = 'query ($collection: String!) { collection(name: $collection) { documentCount } }';
const COMMONEST = `query ($collection: String!) {
  associations(collection: $collection, predicate: TREATS, first: 1) { nodes { subject { id parents { id } } object { id } } }
}`;
const SUBMIT = `mutation ($collection: String!, $id: ID!, $text: String!) {
  submitDocuments(collection: $collection, documents: [{ id: $id, text: $text }]) { id }
}`;
const STATUS = 'query ($id: ID!) { job(id: $id) { status } }';

export interface Question {
  readonly name: string;
  readonly subject?: string;
  readonly predicate?: string;
  readonly filter?: object;
}

async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

async function repeatedly(work: (round: number) => Promise<unknown>) {
  const times: number[] = [];
  for (let round = 0; round < REPEATS; round++) times.push(await milliseconds(() => work(round)));
  times.sort((a, b) => a - b);
  return { median: times[REPEATS >> 1]!, slowest: times.at(-1)! };
}

/** From the start of the command until the graph shows every post. */
export async function measureImport(server: Server, file: string, posts: number) {
  const before = await server.usage();
  const started = performance.now();
  const commandBytes = await runImport(file, server);
  const { collection } = await server.api<{ collection: { documentCount: number } }>(COUNT, { collection: COLLECTION });
  if (collection.documentCount !== posts)
    throw new Error(`The graph has ${collection.documentCount} of ${posts} posts.`);
  await server.api(PAGE, { collection: COLLECTION });
  const seconds = (performance.now() - started) / 1000;
  const after = await server.usage();
  return {
    seconds,
    peakBytes: after.peakBytes + commandBytes,
    cpuSeconds: after.cpuSeconds - before.cpuSeconds,
    writeUnits: after.writeUnits - before.writeUnits,
    readUnits: after.readUnits - before.readUnits,
  };
}

/** About the best supported treatment and its condition, so that the answers are the largest there are. */
export async function chooseQuestions(api: ApiClient): Promise<Question[]> {
  type Node = { subject: { id: string; parents: { id: string }[] }; object: { id: string } };
  const { associations } = await api<{ associations: { nodes: Node[] } }>(COMMONEST, { collection: COLLECTION });
  const { subject, object } = associations.nodes[0]!;
  const takenFor = { context: [{ kind: 'CONDITION', concept: object.id }] };
  const anyOfItsKind = { subject: (subject.parents[0] ?? subject).id, filter: { includeDescendants: true } };
  return [
    {
      name: "a drug's side effects where taken for a condition",
      subject: subject.id,
      predicate: 'CAUSES',
      filter: takenFor,
    },
    { name: "the side effects of a drug's whole class", predicate: 'CAUSES', ...anyOfItsKind },
    { name: 'all that writers say of themselves', filter: { experiencer: 'SELF' } },
  ];
}

/** Each round's confidence bound differs a little, so that no cached answer can serve it. */
export async function measureQuestion(api: ApiClient, { name, filter, ...ends }: Question) {
  const ask = (round: number) =>
    api(PAGE, { collection: COLLECTION, ...ends, filter: { ...filter, minConfidence: 0.4 + round / 10_000 } });
  const first = await milliseconds(() => ask(-1));
  return { name, first, ...(await repeatedly(ask)) };
}

/** From the submission of one new document until its job is done. */
export async function measureAdding({ api, usage }: Server, texts: readonly string[]) {
  async function add(round: number): Promise<void> {
    const document = { collection: COLLECTION, id: `added-${round}`, text: texts[round % texts.length] };
    const { submitDocuments: job } = await api<{ submitDocuments: { id: string } }>(SUBMIT, document);
    while ((await api<{ job: { status: string } }>(STATUS, job)).job.status !== 'DONE') await sleep(5);
  }
  await add(REPEATS);
  const before = await usage();
  const times = await repeatedly(add);
  return { ...times, writeUnits: ((await usage()).writeUnits - before.writeUnits) / REPEATS };
}

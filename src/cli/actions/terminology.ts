import { pipeline } from 'node:stream/promises';
import { allNodes, type ApiClient, type Page, withApi } from '../api-client.ts';
import { filesOf } from '../job-files.ts';
import type { ConnectionFlags } from '../options/connection.ts';
import { formatCount } from '../progress.ts';
import { printable, printLines } from '../terminal.ts';
import { type JobState, waitForJob } from '../wait-for-job.ts';
import { prepareOut, save } from './export.ts';

type Flags<Names extends string = never> = ConnectionFlags & { readonly [name in Names]?: string };
type Imported = { readonly name: string } & Record<
  `${'concept' | 'merged' | 'pending' | 'untyped' | 'skippedAxiom'}Count`,
  number
>;

interface Edit {
  readonly text: string;
  readonly isHidden: boolean;
  readonly isEverydayWord: boolean;
  readonly concept: { readonly id: string; readonly name: string } | null;
}

const EDIT = 'text isHidden isEverydayWord concept { id name }';
const PAGE = 'pageInfo { hasNextPage endCursor }';
const SCOPE = '$source: String, $collections: [String!]';

const startJob = async (api: ApiClient, mutation: string, variables: object) =>
  (await api<{ job: { id: string } }>(mutation, variables)).job.id;

/** Runs a mutation whose result is called `job`, to the end of that job. */
export async function finish(api: ApiClient, mutation: string, variables: object): Promise<JobState> {
  const job = await waitForJob(api, await startJob(api, mutation, variables));
  if (job.error) throw new Error(job.error);
  return job;
}

export async function listImports(api: ApiClient): Promise<Imported[]> {
  const query = '{ terminologies { name conceptCount mergedCount pendingCount untypedCount skippedAxiomCount } }';
  return (await api<{ terminologies: Imported[] }>(query)).terminologies;
}

export function describeImport(it: Imported): string {
  const counts = [
    ['concepts', it.conceptCount],
    ['merged with known ones', it.mergedCount],
    ['waiting for review', it.pendingCount],
    ['with no type, and so not looked for', it.untypedCount],
    ['axioms left out', it.skippedAxiomCount],
  ] as const;
  const parts = counts.filter(([, count]) => count > 0).map(([what, count]) => `${what}: ${formatCount(count)}`);
  return `${it.name} (${parts.join('; ')})`;
}

function describeEdit({ text, isHidden, isEverydayWord, concept }: Edit): string {
  if (!concept) return printable(`"${text}" ${isHidden ? 'is hidden' : 'names a concept that has been removed'}`);
  const note = isEverydayWord ? ', an everyday word, found only where it reads as a mention,' : '';
  return printable(`"${text}"${note} is ${concept.name} (${concept.id})`);
}

export const list = (flags: Flags): Promise<void> =>
  withApi(flags, async (api) => {
    await printLines((await listImports(api)).map(describeImport));
    const query = `query ($after: String) { termEdits(after: $after) { nodes { ${EDIT} } ${PAGE} } }`;
    for await (const edit of allNodes(
      async (after) => (await api<{ termEdits: Page<Edit> }>(query, { after })).termEdits,
    ))
      await printLines([describeEdit(edit)]);
  });

export async function remove(name: string, flags: Flags): Promise<void> {
  await withApi(flags, (api) =>
    finish(api, 'mutation ($name: String!) { job: removeTerminology(name: $name) { id } }', { name }),
  );
  await printLines([`Removed ${name}.`]);
}

async function edit(mutation: string, variables: object, flags: Flags): Promise<void> {
  await printLines([describeEdit((await withApi(flags, (api) => api<{ edit: Edit }>(mutation, variables))).edit)]);
}

export function addTerm(text: string, flags: Flags<'concept' | 'parent' | 'type'>): Promise<void> {
  const mutation = `mutation ($text: String!, $concept: ID, $parent: ID, $type: MentionType) {
    edit: addTerm(text: $text, conceptId: $concept, parentId: $parent, type: $type) { ${EDIT} }
  }`;
  return edit(mutation, { text, concept: flags.concept, parent: flags.parent, type: flags.type }, flags);
}

export const hideTerm = (text: string, flags: Flags): Promise<void> =>
  edit(`mutation ($text: String!) { edit: hideTerm(text: $text) { ${EDIT} } }`, { text }, flags);

export async function resetTerm(text: string, flags: Flags): Promise<void> {
  const mutation = 'mutation ($text: String!) { wasEdited: resetTerm(text: $text) }';
  const { wasEdited } = await withApi(flags, (api) => api<{ wasEdited: boolean }>(mutation, { text }));
  await printLines([wasEdited ? 'The edit is undone.' : 'The term had no edit.']);
}

export async function align(collections: readonly string[], flags: Flags): Promise<void> {
  const mutation = 'mutation ($collections: [String!]!) { job: alignCollections(collections: $collections) { id } }';
  const { completed } = await withApi(flags, (api) => finish(api, mutation, { collections }));
  await printLines([
    `Mappings found: ${formatCount(completed)}. Those accepted apply to what is extracted from now on.`,
  ]);
}

const scopeOf = (names: readonly string[]) => (names.length === 1 ? { source: names[0] } : { collections: names });

export const listMappings = (names: readonly string[], flags: Flags<'status'>): Promise<void> =>
  withApi(flags, async (api) => {
    const query = `query (${SCOPE}, $status: MappingStatus, $after: String) {
      mappings(source: $source, collections: $collections, status: $status, first: 1000, after: $after) {
        nodes { subjectId objectId confidence subjectName objectName } ${PAGE}
      }
    }`;
    const variables = { ...scopeOf(names), status: flags.status };
    const read = async (after: string | null) =>
      (await api<{ mappings: Page<object> }>(query, { ...variables, after })).mappings;
    for await (const mapping of allNodes(read))
      await printLines([
        Object.values(mapping)
          .map((cell) => printable(String(cell ?? '')))
          .join('\t'),
      ]);
  });

export async function review(decision: { subjectId: string; objectId: string; accept: boolean }, flags: Flags) {
  const mutation = `mutation ($subjectId: ID!, $objectId: ID!, $accept: Boolean!) {
    reviewMapping(subjectId: $subjectId, objectId: $objectId, accept: $accept) { status }
  }`;
  await withApi(flags, (api) => api(mutation, decision));
  await printLines([decision.accept ? 'They are one concept now.' : 'They stay apart.']);
}

async function download(mutation: string, variables: object, what: string, flags: Flags<'out'>): Promise<void> {
  const out = flags.out === '-' ? undefined : flags.out;
  if (await prepareOut(out, 'TURTLE')) throw new Error('--out must name a file, not a folder.');
  await withApi(flags, async (api) => {
    const { job, files } = await filesOf(api, await startJob(api, mutation, variables));
    if (!out) return pipeline(await files[0]!.open(), process.stdout, { end: false });
    process.stderr.write(`Wrote ${printable(await save(files, out))} (${what}: ${formatCount(job.completed)}).\n`);
  });
}

export function exportMappings(names: readonly string[], flags: Flags<'out'>): Promise<void> {
  const mutation = `mutation (${SCOPE}) { job: exportMappings(source: $source, collections: $collections) { id } }`;
  return download(mutation, scopeOf(names), 'mappings', flags);
}

export function exportModule(
  concepts: readonly string[],
  flags: Flags<'out' | 'collection' | 'source'>,
): Promise<void> {
  const mutation = `mutation ($concepts: [String!]!, $collection: String, $source: String) {
    job: exportModule(concepts: $concepts, collection: $collection, source: $source) { id }
  }`;
  return download(mutation, { concepts, collection: flags.collection, source: flags.source }, 'classes', flags);
}

import type { Code, MentionType } from '../../src/domain/concept.ts';
import { canName, type ConceptRecord } from '../../src/terminology/records.ts';
import { foldWord } from '../../src/terminology/term-key.ts';
import type { Wording } from './listed-terms.ts';
import type { Cluster } from './merge.ts';
import { type Entry, sourceOf } from './sources/entry.ts';

export interface Draft extends Cluster {
  readonly record: ConceptRecord;
}

const ID_PREFERENCE = ['MESH', 'MONDO', 'HP'];
const rank = ({ id }: Entry) => ID_PREFERENCE.indexOf(sourceOf(id));

const ownId = (name: string) => `ANAMNESIS:${name.toLowerCase().replace(/[^a-z0-9]+/g, '-')}`;

function typeOf({ own, entries }: Cluster): MentionType {
  return own?.type ?? entries[0]!.type;
}

/** MeSH and HPO capitalise their names. An eponym, a letter or an acronym keeps its capital. */
function inRunningText(name: string, type: MentionType, english: ReadonlyMap<string, number>): string {
  const mayHoldEponym = /disease|syndrome|sign\b/i.test(name);
  return name.replace(/\b[A-Z][a-z]+\b/g, (word) =>
    type === 'TREATMENT' || !mayHoldEponym || english.has(foldWord(word)) ? word.toLowerCase() : word,
  );
}

function nameOf({ own, entries }: Cluster, english: ReadonlyMap<string, number>): string {
  const [first] = entries;
  const mondo = entries.find(({ id }) => sourceOf(id) === 'MONDO');
  return (
    own?.name ??
    (first!.type === 'DISEASE' ? mondo?.name : undefined) ??
    inRunningText(first!.name, first!.type, english)
  );
}

const codeOf = ({ id }: Entry): Code => ({ system: sourceOf(id), code: id.slice(id.indexOf(':') + 1) });

/** A concept for each cluster, with its id, name, codes and parents. Synonyms come later, from the terms. */
export function draftConcepts(
  clusters: readonly Cluster[],
  icd: readonly { code: string; title: string }[],
  { english, keyOf }: Wording,
): Draft[] {
  const icdByKey = new Map(icd.map(({ code, title }) => [keyOf(title), code]));
  for (const { entries } of clusters) entries.sort((a, b) => rank(a) - rank(b));
  const idOf = ({ entries, own }: Cluster) => entries[0]?.id ?? ownId(own!.name);
  const idByEntry = new Map(clusters.flatMap((cluster) => cluster.entries.map(({ id }) => [id, idOf(cluster)])));
  const idByName = new Map([
    ...clusters.flatMap((cluster) => cluster.entries.map(({ name }) => [keyOf(name), idOf(cluster)] as const)),
    ...clusters.flatMap((cluster) => (cluster.own ? [[keyOf(cluster.own.name), idOf(cluster)] as const] : [])),
  ]);
  const ownParentId = (name: string) => {
    if (!idByName.has(keyOf(name))) throw new Error(`Our lists name an unknown parent, "${name}".`);
    return idByName.get(keyOf(name))!;
  };

  return clusters.map((cluster) => {
    const { entries, own } = cluster;
    const id = idOf(cluster);
    const sourceParents = entries.flatMap(({ parentIds }) =>
      parentIds.flatMap((parent) => idByEntry.get(parent) ?? []),
    );
    // A drug keeps its chemical family beside our class. For the rest, our parents replace those of the sources.
    const ownParents = own?.parents.map(ownParentId) ?? [];
    const isReplaced = ownParents.length > 0 && own?.type !== 'TREATMENT';
    const parentIds = [...ownParents, ...(isReplaced ? [] : sourceParents)].filter((parent) => parent !== id);
    const icdCodes = [own?.name, ...entries.map(({ name }) => name)].flatMap(
      (name) => (name && icdByKey.get(keyOf(name))) || [],
    );
    const codes = [...entries.map(codeOf), ...entries.flatMap((entry) => entry.codes)];
    const isCondition = canName('DISEASE', typeOf(cluster)) && typeOf(cluster) !== 'FACTOR';
    if (isCondition && icdCodes[0]) codes.push({ system: 'ICD10CM', code: icdCodes[0] });
    const record = { id, name: nameOf(cluster, english), types: [typeOf(cluster)], synonyms: [], codes, parentIds };
    return { ...cluster, record };
  });
}

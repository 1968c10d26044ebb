import { withoutDrugForm } from '../../src/terminology/drug-forms.ts';
import { groupBy } from '../../src/terminology/lists.ts';
import { looksLikeAcronym } from '../../src/terminology/term-key.ts';
import type { OwnConcept } from './own-layer.ts';
import { type Entry, sourceOf } from './sources/entry.ts';

/** The entries that name one thing. */
export interface Cluster {
  readonly entries: Entry[];
  readonly own?: OwnConcept;
}

export type KeyOf = (text: string) => string;

const isCondition = ({ type }: Entry) => type === 'DISEASE' || type === 'SYMPTOM';

/**
 * Joins entries by falling strength of evidence. Unless our own lists say so, a cluster never takes a second entry
 * from one source, which is what stops a chain of loose cross references from swallowing a family of diseases.
 */
export function mergeEntries(entries: readonly Entry[], ownConcepts: readonly OwnConcept[], keyOf: KeyOf): Cluster[] {
  const synonymKeys = new Map(
    entries.map((entry) => [entry, entry.synonyms.filter((text) => !looksLikeAcronym(text)).map(keyOf)]),
  );
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const byName = groupBy(entries, ({ name }) => [keyOf(name)]);
  const byGeneric = groupBy(entries, ({ name, type }) => (type === 'TREATMENT' ? [withoutDrugForm(keyOf(name))] : []));
  const bySynonym = groupBy(entries, (entry) => synonymKeys.get(entry)!);
  const clusterOf = new Map<Entry, Cluster>();

  const ownClusters = ownConcepts.map((own) => ({ own, entries: [] as Entry[] }));
  const claim = (cluster: Cluster, found: readonly Entry[] = []) => {
    for (const entry of found.filter((entry) => !clusterOf.has(entry))) {
      cluster.entries.push(entry);
      clusterOf.set(entry, cluster);
    }
  };
  const problems: string[] = [];
  for (const cluster of ownClusters)
    for (const reference of cluster.own.sameAs) {
      const found = byId.has(reference) ? [byId.get(reference)!] : byName.get(keyOf(reference));
      if (!found) problems.push(`no source has "${reference}"`);
      claim(cluster, found);
    }
  if (problems.length > 0) throw new Error(`Our lists refer to unknown entries: ${problems.join('; ')}.`);
  for (const cluster of ownClusters) claim(cluster, byName.get(keyOf(cluster.own.name)));
  for (const index of [byGeneric, bySynonym])
    for (const cluster of ownClusters.filter(({ entries }) => entries.length === 0))
      claim(cluster, index.get(keyOf(cluster.own.name))?.slice(0, 1));
  for (const entry of entries) if (!clusterOf.has(entry)) clusterOf.set(entry, { entries: [entry] });

  function join(a: Entry, b: Entry) {
    const [kept, absorbed] = [clusterOf.get(a)!, clusterOf.get(b)!].sort((x, y) => Number(!x.own) - Number(!y.own)) as [
      Cluster,
      Cluster,
    ];
    const sources = new Set(kept.entries.map(({ id }) => sourceOf(id)));
    if (absorbed.own || absorbed.entries.some(({ id }) => sources.has(sourceOf(id)))) return;
    if (!isCondition(a) || !isCondition(b)) return;
    kept.entries.push(...absorbed.entries);
    for (const entry of absorbed.entries) clusterOf.set(entry, kept);
  }

  const sameName = (entry: Entry) => byName.get(keyOf(entry.name)) ?? [];
  const referenced = (entry: Entry) => entry.sameAs.flatMap((id) => byId.get(id) ?? []);
  const namedBySynonym = (entry: Entry) => synonymKeys.get(entry)!.flatMap((key) => byName.get(key) ?? []);
  const referencedAndNamed = (entry: Entry) =>
    referenced(entry).filter((other) => namedBySynonym(entry).includes(other));
  // MONDO's cross references and synonyms include broader and related things, so one alone is not enough.
  const isAlike = (a: Entry, b: Entry) => {
    const [first, second] = [a, b].map(({ name }) => new Set(keyOf(name).split(' '))) as [Set<string>, Set<string>];
    const shared = [...first].filter((token) => second.has(token)).length;
    return shared > Math.max(first.size, second.size) / 2 || synonymKeys.get(b)!.includes(keyOf(a.name));
  };
  const referencedAndAlike = (entry: Entry) =>
    referenced(entry).filter((other) => other.id.startsWith('MESH:C') || isAlike(entry, other));
  const exactlyNamed = (entry: Entry) => (sourceOf(entry.id) === 'MONDO' ? [] : namedBySynonym(entry));
  for (const evidence of [sameName, referencedAndNamed, referencedAndAlike, exactlyNamed])
    for (const entry of entries) for (const other of evidence(entry)) join(entry, other);

  return [...new Set([...ownClusters, ...clusterOf.values()])];
}

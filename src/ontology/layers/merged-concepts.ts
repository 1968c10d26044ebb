import { type Concept, type ConceptRef, isLocal } from '../../domain/concept.ts';
import { reachable } from '../../terminology/hierarchy.ts';
import { byText, groupBy } from '../../terminology/lists.ts';
import type { TerminologyParts } from '../../terminology/load.ts';
import type { Layer } from './layer-file.ts';
import { type Mapping, pairOf } from './own-terms.ts';

const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];

/** The smallest id of each group of local concepts that accepted mappings join. */
function localRepresentatives(mappings: readonly Mapping[]): Map<string, string> {
  const accepted = mappings.filter(({ status, subjectId }) => status === 'ACCEPTED' && isLocal(subjectId));
  const endsOf = ({ subjectId, objectId }: Mapping) => [subjectId, objectId];
  const links = groupBy(accepted, endsOf);
  const representatives = new Map<string, string>();
  for (const id of [...links.keys()].sort(byText))
    if (!representatives.has(id))
      for (const other of reachable(id, (it) => links.get(it)!.flatMap(endsOf))) representatives.set(other, id);
  return representatives;
}

/**
 * The concepts of all layers as one set. Concepts that share an id or an accepted mapping are one, under the id and
 * the name of the lowest layer. Mappings are applied here, not compiled in, so a person's decision holds at once.
 */
export function mergeConcepts(shipped: TerminologyParts, layers: readonly Layer[], decided: readonly Mapping[]) {
  const all = [shipped, ...layers];
  const decisions = new Map(decided.map((mapping) => [pairOf(mapping), mapping]));
  const locals = localRepresentatives(decided);

  /** The name that the lowest layer to have one gives this very id. */
  function nameOf(id: string, among: readonly TerminologyParts[] = all): string | undefined {
    for (const { tables } of among) {
      const row = tables.ids.indexOf(id);
      const name = row >= 0 && tables.names.at(row);
      if (name) return name;
    }
    return undefined;
  }

  /** A mapping counts only while a lower layer has its object, so no chain of them can close. */
  function mappingAt(layer: Layer, row: number): Mapping | undefined {
    const found = row < 0 ? undefined : layer.mappingAt(row);
    if (!found || !nameOf(found.objectId, all.slice(0, all.indexOf(layer)))) return undefined;
    return { ...found, ...decisions.get(pairOf(found)) };
  }

  function canonicalId(id: string): string {
    if (isLocal(id)) return locals.get(id) ?? id;
    return layers.reduceRight((current, layer) => {
      const mapping = mappingAt(layer, layer.tables.ids.indexOf(current));
      return mapping?.status === 'ACCEPTED' ? mapping.objectId : current;
    }, id);
  }

  /** Every id of one concept, its canonical one first. */
  function memberIds(id: string): string[] {
    const canonical = canonicalId(id);
    const joined = (objectId: string) =>
      layers.flatMap((layer) => layer.subjectIds(objectId)).filter((it) => canonicalId(it) === canonical);
    return [canonical, ...reachable(canonical, joined)];
  }

  /** What each layer says of each of a concept's ids. */
  const gather = <T>(ids: readonly string[], read: (parts: TerminologyParts, row: number) => T | T[]): T[] =>
    ids.flatMap((id) =>
      all.flatMap((parts) => {
        const row = parts.tables.ids.indexOf(id);
        return row < 0 ? [] : read(parts, row);
      }),
    );
  const others = (ids: readonly string[], self: string) =>
    unique(ids.map(canonicalId)).filter((id) => id !== self && nameOf(id));

  function concept(id: string): Concept | undefined {
    const members = memberIds(id);
    const name = nameOf(members[0]!);
    if (!name) return undefined;
    const parts = gather(members, ({ catalogue }, row) => catalogue.concept(row));
    const names = groupBy([name, ...parts.flatMap((it) => [it.name, ...it.synonyms])], (it) => [it.toLowerCase()]);
    const codes = groupBy(
      parts.flatMap((it) => it.codes),
      ({ system, code }) => [`${system}:${code}`],
    );
    names.delete('');
    return {
      id,
      name,
      // What a concept is stays as its lowest layer has it.
      types: parts.find(({ types }) => types.length > 0)?.types ?? [],
      synonyms: Array.from(names.values(), ([first]) => first!).slice(1),
      codes: Array.from(codes.values(), ([first]) => first!),
      parentIds: others(
        parts.flatMap((it) => it.parentIds),
        members[0]!,
      ),
    };
  }

  function childIds(id: string): string[] {
    const members = memberIds(id);
    return others(
      gather(members, ({ catalogue, tables }, row) => catalogue.idsOf(tables.children.at(row))),
      members[0]!,
    );
  }

  function ref(id: string): ConceptRef | undefined {
    const canonical = canonicalId(id);
    const name = nameOf(canonical);
    return name ? { id: canonical, name } : undefined;
  }

  return { nameOf, mappingAt, canonicalId, memberIds, concept, childIds, ref };
}

export type MergedConcepts = ReturnType<typeof mergeConcepts>;

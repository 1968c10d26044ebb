import { isLocal } from '../domain/concept.ts';
import { AnamnesisError } from '../domain/errors.ts';
import { byText } from '../terminology/lists.ts';
import type { Editor } from './edits.ts';
import type { Layer } from './layers/layer-file.ts';
import type { LayeredTerminology } from './layers/layered.ts';
import { type Mapping, pairOf } from './layers/own-terms.ts';
import { checkRoom, mappingKey, MAX_ENTRIES, noSuchImport, publishChange } from './store.ts';

const bestFirst = (a: Mapping, b: Mapping) => b.confidence - a.confidence || byText(pairOf(a), pairOf(b));

const listed = new WeakMap<LayeredTerminology, Map<Layer, Mapping[]>>();

/** An import's mappings to the layers below it, with people's decisions. */
export function mappingsOfImport(terminology: LayeredTerminology, name: string): readonly Mapping[] {
  const layer = terminology.imports.get(name);
  if (!layer) throw noSuchImport();
  const known = listed.get(terminology) ?? listed.set(terminology, new Map()).get(terminology)!;
  if (!known.has(layer)) {
    const rows = Array.from({ length: layer.tables.ids.size }, (_, row) => terminology.concepts.mappingAt(layer, row));
    known.set(layer, rows.filter((it) => it !== undefined).sort(bestFirst));
  }
  return known.get(layer)!;
}

/** The mappings between the local concepts of two collections. */
export const mappingsBetween = ({ own }: LayeredTerminology, collectionIds: readonly string[]): Mapping[] =>
  own.mappings.filter((it) => collectionIds.every((id) => it.collectionIds?.includes(id))).sort(bestFirst);

function findMapping({ own, imports, concepts }: LayeredTerminology, subjectId: string, objectId: string) {
  const candidates = isLocal(subjectId)
    ? own.mappings
    : Array.from(imports.values(), (layer) => concepts.mappingAt(layer, layer.tables.ids.indexOf(subjectId)));
  return candidates.find((it) => it?.subjectId === subjectId && it.objectId === objectId);
}

/** Records a person's decision. It outlasts a new release of the import, and a new alignment. */
export async function reviewMapping(
  { table, tenant, terminology }: Editor,
  decision: Required<Pick<Mapping, 'subjectId' | 'objectId' | 'status' | 'reviewer'>>,
): Promise<Mapping> {
  const proposed = findMapping(terminology, decision.subjectId, decision.objectId);
  if (!proposed) throw new AnamnesisError('NOT_FOUND', 'There is no mapping from this subject to this object.');
  const isNew = !terminology.own.mappings.some((it) => pairOf(it) === pairOf(proposed));
  checkRoom(terminology.own.mappings.length + Number(isNew), MAX_ENTRIES, 'reviewed and local mappings');
  const mapping = { ...proposed, ...decision };
  await table.put({ ...mappingKey(tenant, mapping), mapping });
  await publishChange(table, tenant);
  return mapping;
}

import { reachable } from '../../terminology/hierarchy.ts';
import { type TerminologyParts, terminologyOver } from '../../terminology/load.ts';
import { searchRows } from '../../terminology/search.ts';
import { conceptsOfKey } from '../../terminology/senses.ts';
import { keyOf } from '../../terminology/term-key.ts';
import type { Terminology } from '../../terminology/terminology.ts';
import { editLayer } from './edit-layer.ts';
import { type Layer, openLayer } from './layer-file.ts';
import { layerLexicon } from './layer-lexicon.ts';
import { readLayered } from './layered-reading.ts';
import { mergeConcepts, type MergedConcepts } from './merged-concepts.ts';
import type { OwnTerms } from './own-terms.ts';

export interface LayeredTerminology extends Terminology {
  readonly shipped: TerminologyParts;
  readonly own: OwnTerms;
  /** By name, oldest first. */
  readonly imports: ReadonlyMap<string, Layer>;
  readonly edits: Layer;
  readonly concepts: MergedConcepts;
}

/** Opening a file checks all of it, and an edit changes no import. */
const opened = new WeakMap<Uint8Array, Layer>();
const openOnce = (file: Uint8Array) => opened.get(file) ?? opened.set(file, openLayer(file)).get(file)!;

/** One item of each list in turn. */
function* inTurns<T>(lists: readonly Iterator<T>[]): Generator<T> {
  const queue = [...lists];
  for (let list; (list = queue.shift());) {
    const next = list.next();
    if (next.done) continue;
    yield next.value;
    queue.push(list);
  }
}

/** The shipped terminology, then a tenant's imports in order, then its edits. Nothing is compiled again. */
export function layerTerminology(shipped: TerminologyParts, own: OwnTerms): LayeredTerminology {
  const { variants } = shipped.tables;
  const imports = new Map(own.imports.map(({ name, file }) => [name, openOnce(file)]));
  const edits = editLayer(shipped, own.edits);
  const concepts = mergeConcepts(shipped, [...imports.values(), edits], own.mappings);
  const topDown = [...imports.values(), edits].filter(({ tables }) => tables.ids.size > 0).reverse();
  const reader = {
    shipped,
    concepts,
    layers: topDown.map((layer) => ({ layer, lexicon: layerLexicon(shipped, layer.tables), isEdits: layer === edits })),
    hiddenKeys: new Set(own.edits.flatMap(({ text, meaning }) => (meaning ? [] : keyOf(text, variants)))),
  };

  function* idsFound(parts: TerminologyParts, query: string): Generator<string> {
    for (const row of searchRows(parts, query)) yield parts.tables.ids.at(row);
  }

  function* searchIds(query: string): Generator<string> {
    for (const { tables, catalogue } of topDown)
      yield* catalogue.idsOf(conceptsOfKey(tables, tables.keys.indexOf(keyOf(query, variants))));
    const searchers = reader.layers.map(({ layer, lexicon }) => ({ ...layer, lexicon }));
    yield* inTurns([shipped, ...searchers].map((parts) => idsFound(parts, query)));
  }

  return {
    ...{ shipped, own, imports, edits, concepts },
    version: `${shipped.tables.version}+${own.version}`,
    concept: concepts.concept,
    childIds: concepts.childIds,
    descendantIds: (id) => reachable(id, concepts.childIds),
    search(query, limit) {
      const ids = new Set<string>();
      if (limit >= 1)
        for (const id of searchIds(query))
          if (concepts.ref(id) && ids.add(concepts.canonicalId(id)).size >= limit) break;
      return Array.from(ids, (id) => concepts.concept(id)!);
    },
    familiarTerms: terminologyOver(shipped).familiarTerms,
    read: (text, words) => readLayered(reader, text, words),
  };
}

import type { Concept } from '../../domain/concept.ts';
import { groupBy } from '../../terminology/lists.ts';
import type { TerminologyParts } from '../../terminology/load.ts';
import type { TermRecord } from '../../terminology/records.ts';
import { compileLayer, isEveryday, type Layer, openLayer } from './layer-file.ts';
import type { TermEdit } from './own-terms.ts';

/** The added and re-linked terms as the top layer. They are few enough to be compiled whenever they change. */
export function editLayer(shipped: TerminologyParts, edits: readonly TermEdit[]): Layer {
  const meant = edits.flatMap(({ text, meaning }) => (meaning ? [{ text, ...meaning }] : []));
  const concepts = Array.from(
    groupBy(meant, ({ conceptId }) => [conceptId]),
    ([id, all]): Concept => {
      const { name = '', parentIds = [] } = all[0]!.concept ?? {};
      const types = all.map(({ type }) => type);
      return { id, name, types, synonyms: all.map(({ text }) => text), codes: [], parentIds };
    },
  );
  const terms = meant.map(({ text, conceptId, type }): TermRecord => {
    return { text, conceptId, type, use: isEveryday(shipped, text) ? 'COMMON' : 'TERM' };
  });
  return openLayer(compileLayer(shipped, { concepts, terms }));
}

import { curieOf } from '../../export/concepts.ts';
import { type Axiom, propertiesOf, signatureOf } from '../axioms.ts';
import type { LayeredTerminology } from '../layers/layered.ts';
import type { Draft } from '../read/draft.ts';
import type { Entity } from './align.ts';

/** A file's concepts, each related to the classes that its definitions name. */
export function draftEntities({ concepts, axioms }: Draft): Entity[] {
  const related = new Map<string, string[]>();
  for (const json of axioms) {
    const axiom = JSON.parse(json) as Axiom;
    const concept = concepts.get(axiom[1]);
    const known = [axiom[1], ...propertiesOf(axiom), ...(concept?.parentIds ?? [])];
    const others = signatureOf(axiom).flatMap((id) => (known.includes(id) ? [] : (concepts.get(id)?.id ?? [])));
    if (concept && others.length > 0) related.set(concept.id, others.concat(related.get(concept.id) ?? []));
  }
  return Array.from(
    concepts.values(),
    ({ id, name, description, types, synonyms, looseSynonyms, references, parentIds }) => {
      return {
        id,
        name,
        description,
        types,
        synonyms,
        looseSynonyms,
        references,
        parentIds,
        relatedIds: related.get(id),
      };
    },
  );
}

/** Each concept of the shipped terminology and of the imports, once. */
export function loadedEntities({ shipped, imports, concepts }: LayeredTerminology): Entity[] {
  const entities = new Map<string, Entity>();
  for (const layer of [{ ...shipped, descriptions: undefined }, ...imports.values()])
    for (let row = 0; row < layer.tables.ids.size; row++) {
      const id = concepts.canonicalId(layer.tables.ids.at(row));
      const description = layer.descriptions?.at(row) || undefined;
      const known = entities.get(id);
      if (known) entities.set(id, { ...known, description: known.description ?? description });
      const concept = known ? undefined : imports.size > 0 ? concepts.concept(id) : shipped.catalogue.concept(row);
      if (!concept) continue;
      const { name, synonyms, types, parentIds, codes } = concept;
      entities.set(id, { id, name, synonyms, types, parentIds, description, references: codes.map(curieOf) });
    }
  return [...entities.values()];
}

import { AnamnesisError } from '../../domain/errors.ts';
import { type Axiom, propertiesOf, signatureOf } from '../axioms.ts';
import type { LayeredTerminology } from '../layers/layered.ts';
import type { AxiomIndex } from './axiom-file.ts';

export interface Module {
  /** Each class and property, with its name if it has one. */
  readonly names: ReadonlyMap<string, string | undefined>;
  readonly properties: ReadonlySet<string>;
  readonly axioms: readonly Axiom[];
  readonly oboPrefixes: ReadonlySet<string>;
}

export interface ModuleRequest {
  readonly conceptIds: readonly string[];
  /** One import's name. Without it, the module is of all that is loaded, with accepted mappings as equivalences. */
  readonly source?: string | undefined;
}

/** The bottom locality module: it entails about its names all that the whole does. Its cost is that of its own size. */
export function extractModule(
  { shipped, imports, edits, concepts }: LayeredTerminology,
  indexes: readonly AxiomIndex[],
  { conceptIds, source }: ModuleRequest,
): Module {
  const layers = source ? [imports.get(source)!] : [shipped, ...imports.values(), edits];
  const signature = new Set(conceptIds.flatMap(concepts.memberIds).filter((id) => concepts.nameOf(id, layers)));
  if (signature.size === 0)
    throw new AnamnesisError('NOT_FOUND', `None of the concepts is in ${source ?? 'the terminology'}.`);

  const properties = new Set<string>();
  const axioms = new Map<string, Axiom>();
  function include(axiom: Axiom): void {
    axioms.set(JSON.stringify(axiom), axiom);
    for (const property of propertiesOf(axiom)) properties.add(property);
    for (const name of signatureOf(axiom)) signature.add(name);
  }

  for (const id of signature) {
    for (const index of indexes) for (const axiom of index.triggeredBy(id)) include(axiom);
    // SNOMED CT's properties are concepts too, whose is-a links are among the axioms.
    if (properties.has(id)) continue;
    for (const { tables, catalogue } of layers) {
      const row = tables.ids.indexOf(id);
      for (const parent of row < 0 ? [] : catalogue.idsOf(tables.parents.at(row))) include(['SubClassOf', id, parent]);
    }
    const [canonical, ...merged] = source ? [] : concepts.memberIds(id);
    for (const member of merged) include(['EquivalentClasses', member, canonical!]);
  }

  const propertyNames = new Map(indexes.flatMap((index) => index.propertyNames));
  const nameOf = (id: string) => concepts.nameOf(id, layers) ?? propertyNames.get(id) ?? concepts.nameOf(id);
  return {
    names: new Map(Array.from(signature, (id) => [id, nameOf(id)])),
    properties,
    axioms: [...axioms.values()],
    oboPrefixes: new Set(indexes.flatMap((index) => index.oboPrefixes)),
  };
}

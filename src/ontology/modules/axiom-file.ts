import { NumberLists, packLists } from '../../terminology/file/number-lists.ts';
import { bytesOf, packSections, uint32sOf, unpackSections } from '../../terminology/file/packed-file.ts';
import { packStrings, StringTable } from '../../terminology/file/string-table.ts';
import { type Axiom, triggersOf } from '../axioms.ts';
import type { Draft } from '../read/draft.ts';

interface Summary {
  readonly propertyNames: [id: string, name: string][];
  readonly oboPrefixes: string[];
}

/** An import's axioms other than is-a links, each filed under the names that can bring it into a module. */
export function compileAxioms({ axioms, propertyNames, oboPrefixes }: Draft): Buffer {
  const watchers = new Map<string, number[]>();
  // Two numbers for each trigger: its axiom, and how many names it waits for.
  const triggers: number[] = [];
  axioms.forEach((json, axiom) => {
    for (const names of triggersOf(JSON.parse(json) as Axiom)) {
      for (const name of names) if (!watchers.get(name)?.push(triggers.length)) watchers.set(name, [triggers.length]);
      triggers.push(axiom, names.length);
    }
  });
  const summary: Summary = { propertyNames: [...propertyNames], oboPrefixes: [...oboPrefixes] };
  return packSections({
    summary: Buffer.from(JSON.stringify(summary)),
    axioms: packStrings(axioms),
    names: packStrings([...watchers.keys()], { indexed: true }),
    watchers: packLists([...watchers.values()]),
    triggers: bytesOf(Uint32Array.from(triggers)),
  });
}

/** For one module: it remembers which names it has been given. */
export function openAxioms(file: Uint8Array) {
  const sections = unpackSections(file);
  const [axioms, names] = [new StringTable(sections.axioms!), new StringTable(sections.names!)];
  const watchers = new NumberLists(sections.watchers!);
  const triggers = uint32sOf(sections.triggers!).slice();
  return {
    ...(JSON.parse(bytesOf(sections.summary!).toString()) as Summary),

    /** The axioms that this name, with those given before it, makes part of the module. Give each name once. */
    *triggeredBy(name: string): Generator<Axiom> {
      const row = names.indexOf(name);
      for (const trigger of row < 0 ? [] : watchers.at(row))
        if (--triggers[trigger + 1]! === 0) yield JSON.parse(axioms.at(triggers[trigger]!)) as Axiom;
    },
  };
}

export type AxiomIndex = ReturnType<typeof openAxioms>;

import type { MentionType } from '../../domain/concept.ts';
import { badInput } from '../../import/row.ts';
import type { TermRecord } from '../../terminology/records.ts';
import { align } from '../align/align.ts';
import { draftEntities, loadedEntities } from '../align/entities.ts';
import { languageOf } from '../align/language.ts';
import { codeOfId } from '../ids.ts';
import { compileLayer, isEveryday, type LayerRecords } from '../layers/layer-file.ts';
import type { LayeredTerminology } from '../layers/layered.ts';
import { compileAxioms } from '../modules/axiom-file.ts';
import type { Draft, ReadSettings } from '../read/draft.ts';
import { readTerminology } from '../read/read-terminology.ts';
import type { StoredFile } from '../read/source-file.ts';
import { assignTypes } from './concept-types.ts';

export interface ImportSettings extends ReadSettings {
  /** For the concepts whose type neither the file nor a parent gives. */
  readonly type?: MentionType | undefined;
}

export interface ImportCounts {
  readonly conceptCount: number;
  readonly termCount: number;
  /** They have a place in the hierarchy, and are not looked for in texts. */
  readonly untypedCount: number;
  readonly skippedAxiomCount: number;
}

function checkParents({ concepts, requiredParents }: Draft, below: LayeredTerminology): void {
  const exists = (id: string) => concepts.has(id) || below.concepts.nameOf(id) !== undefined;
  for (const [id, place] of requiredParents)
    if (!exists(id)) throw badInput(`${place}: The parent ${id} is neither in the file nor in the terminology.`);
}

function termsOf({ concepts }: Draft, { shipped }: LayeredTerminology): TermRecord[] {
  const terms: TermRecord[] = [];
  // Where terms share a key the earlier wins, so names go before synonyms.
  for (const isName of [true, false])
    for (const { id: conceptId, name, synonyms, types } of concepts.values())
      for (const text of types.length === 0 ? [] : isName ? [name] : synonyms) {
        const use = isEveryday(shipped, text) ? 'COMMON' : 'TERM';
        for (const type of types) terms.push({ text, conceptId, type, use });
      }
  return terms;
}

function matchesOf(draft: Draft, below: LayeredTerminology) {
  const sources = draftEntities(draft).filter(({ types }) => types.length > 0);
  const targets = loadedEntities(below).filter(({ types }) => types.length > 0);
  // A concept with a known id is that concept, and needs no mapping.
  return align(sources, targets, languageOf(below.shipped)).filter(
    ({ subjectId }) => !below.concepts.nameOf(subjectId),
  );
}

function recordsOf(draft: Draft, name: string): LayerRecords['concepts'] {
  return Array.from(draft.concepts.values(), ({ id, references, ...rest }) => ({
    ...{ id, name: rest.name, description: rest.description },
    ...{ types: rest.types, synonyms: rest.synonyms, parentIds: rest.parentIds },
    codes: [id, ...(draft.referencesAreCodes ? references : [])].map((it) => codeOfId(it, name)),
  }));
}

/** Reads a terminology's files, aligns its concepts with those below it, and gives the two files that are stored. */
export async function compileImport(files: readonly StoredFile[], settings: ImportSettings, below: LayeredTerminology) {
  const draft = await readTerminology(files, settings);
  checkParents(draft, below);
  assignTypes(draft, settings.type, (id) => below.concept(id)?.types);
  const untypedCount = [...draft.concepts.values()].filter(({ types }) => types.length === 0).length;
  if (untypedCount === draft.concepts.size)
    throw badInput('The file does not say what kind of things its concepts are. Give a type, such as SYMPTOM.');

  const matches = matchesOf(draft, below);
  const axioms = compileAxioms(draft);
  draft.axioms.length = 0;
  const [concepts, terms] = [recordsOf(draft, settings.name), termsOf(draft, below)];
  draft.concepts.clear();
  const counts: ImportCounts = {
    ...{ conceptCount: concepts.length, termCount: terms.length },
    ...{ untypedCount, skippedAxiomCount: draft.skippedAxioms },
  };
  return { terms: compileLayer(below.shipped, { concepts, terms, matches }), axioms, counts };
}

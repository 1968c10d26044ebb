import { isLocal, type MentionType } from '../../domain/concept.ts';
import { badInput, overLimit } from '../../import/row.ts';
import { type Axiom, conjunctsOf, type Expression } from '../axioms.ts';

export const MAX_CONCEPTS = 1_000_000;
export const MAX_NAME_LENGTH = 500;
const MAX_ID_LENGTH = 300;
const MAX_DESCRIPTION_LENGTH = 1000;

export interface DraftConcept {
  readonly id: string;
  /** Empty until the file gives one. */
  name: string;
  description?: string;
  types: readonly MentionType[];
  /** Names with the same meaning. */
  synonyms: readonly string[];
  /** Related, broader and narrower names. They help to align, and are never looked for in a text. */
  looseSynonyms: readonly string[];
  /** Cross references, as ids. */
  references: readonly string[];
  parentIds: readonly string[];
}

export interface ReadSettings {
  /** The import's name, which is the prefix of ids that have none. */
  readonly name: string;
  /** A two-letter code. Names in other languages are left out. */
  readonly language: string;
  readonly encoding?: string | undefined;
}

/** Shared by most concepts of a large release: an array of their own would double its memory. */
const NONE: readonly never[] = [];

// V8 keeps a whole chunk of the file alive for as long as a slice of it lives.
const copy = (text: string): string => Buffer.from(text).toString();

export const oneLine = (text: string): string =>
  copy(
    text
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .normalize(),
  );

export const isId = (id: string): boolean =>
  id.length > 0 && id.length <= MAX_ID_LENGTH && !/[\s\p{Cc}\p{Cs}]/u.test(id) && !isLocal(id);

export const malformed = (place: string, problem: string) =>
  badInput(`${place[0]!.toUpperCase()}${place.slice(1)}: ${problem}`);

const including = <T>(list: readonly T[], item: T): readonly T[] => (list.includes(item) ? list : list.concat([item]));

const MAX_LIST_LENGTH = 2000;

/** What the readers of every format fill in. */
export class Draft {
  readonly concepts = new Map<string, DraftConcept>();
  /** As JSON, which takes a fraction of the memory of arrays. Plain is-a links are in `parentIds`. */
  readonly axioms: string[] = [];
  readonly propertyNames = new Map<string, string>();
  readonly oboPrefixes = new Set<string>();
  /** Parents that must exist, here or in what is loaded, with where each is first named. */
  readonly requiredParents = new Map<string, string>();
  /** Class axioms beyond OWL 2 EL. */
  skippedAxioms = 0;
  /** An ontology's cross reference may be to something broader, and would be a wrong code. */
  referencesAreCodes = false;

  concept(id: string, place: string): DraftConcept {
    const known = this.concepts.get(id);
    if (known) return known;
    if (!isId(id))
      throw malformed(
        place,
        `An id is 1 to ${MAX_ID_LENGTH} characters, has no spaces and does not start with LOCAL:.`,
      );
    if (this.concepts.size >= MAX_CONCEPTS) throw overLimit('The terminology', MAX_CONCEPTS, 'concepts');
    const lists = { types: NONE, synonyms: NONE, looseSynonyms: NONE, references: NONE, parentIds: NONE };
    const concept: DraftConcept = { id: copy(id), name: '', ...lists };
    this.concepts.set(concept.id, concept);
    return concept;
  }

  add(concept: DraftConcept, list: 'synonyms' | 'looseSynonyms' | 'references' | 'parentIds', written: string): void {
    const value = (list === 'parentIds' && this.concepts.get(written)?.id) || oneLine(written);
    if (!value || value.length > MAX_NAME_LENGTH || value === concept.id || value === concept.name) return;
    if (concept[list].length >= MAX_LIST_LENGTH) throw overLimit(`A list of ${concept.id}`, MAX_LIST_LENGTH, 'entries');
    concept[list] = including(concept[list], value);
  }

  /** The first is the name, and any others are synonyms. */
  addName(concept: DraftConcept, written: string): void {
    if (concept.name) this.add(concept, 'synonyms', written);
    else concept.name = oneLine(written.slice(0, MAX_NAME_LENGTH));
  }

  addType(concept: DraftConcept, type: MentionType): void {
    concept.types = including(concept.types, type);
  }

  describe(concept: DraftConcept, written: string): void {
    concept.description ??= oneLine(written.slice(0, MAX_DESCRIPTION_LENGTH));
  }

  addAxiom(axiom: Axiom): void {
    this.axioms.push(copy(JSON.stringify(axiom)));
  }

  /** The named classes of a definition are the concept's parents. */
  define(concept: DraftConcept, kind: 'SubClassOf' | 'EquivalentClasses', definition: Expression): void {
    if (typeof definition === 'string' && kind === 'EquivalentClasses') this.add(concept, 'references', definition);
    else
      for (const part of conjunctsOf(definition))
        if (typeof part === 'string') this.add(concept, 'parentIds', part);
        else if (kind === 'SubClassOf') this.addAxiom([kind, concept.id, part]);
    if (kind === 'EquivalentClasses') this.addAxiom([kind, concept.id, definition]);
  }
}

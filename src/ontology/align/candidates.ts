import type { MentionType } from '../../domain/concept.ts';
import { groupBy } from '../../terminology/lists.ts';
import { createBlocker } from './blocking.ts';
import { createNameSimilarity, type Name } from './names.ts';
import type { Links } from './neighbours.ts';
import { type Language, Words } from './words.ts';

export interface Entity extends Links {
  readonly name: string;
  readonly synonyms: readonly string[];
  readonly looseSynonyms?: readonly string[] | undefined;
  readonly description?: string | undefined;
  /** Without any, it may be of any type. */
  readonly types: readonly MentionType[];
  /** For a source, the ids that it cites. For a target, its codes. */
  readonly references?: readonly string[] | undefined;
}

export interface Candidate {
  readonly subject: number;
  readonly object: number;
  /** Of names and descriptions. */
  readonly wording: number;
  /** The target has the source's id as one of its codes. */
  readonly isSameCode: boolean;
  score: number;
}

/** The share of the wording that descriptions make up, where both have one. */
const DESCRIPTION_WEIGHT = 0.15;
const LEAST_WORDING = 0.5;
const [SYNONYM, LOOSE_SYNONYM] = [0.97, 0.93];
const MOST_NAMES = 30;
const MOST_CANDIDATES = 5;

const KINDS = { DISEASE: 'condition', SYMPTOM: 'condition', TREATMENT: 'agent', FACTOR: 'agent', TEST: 'test' };
const mayBeSame = (a: Entity, b: Entity) =>
  a.types.length === 0 || b.types.length === 0 || a.types.some((x) => b.types.some((y) => KINDS[x] === KINDS[y]));

const namesOf = ({ name, synonyms, looseSynonyms = [] }: Entity) =>
  [name, ...synonyms, ...looseSynonyms].slice(0, MOST_NAMES);
const trustIn = ({ synonyms }: Entity, index: number) =>
  index === 0 ? 1 : index <= synonyms.length ? SYNONYM : LOOSE_SYNONYM;

/** "Hind limb" is "hindlimb", though they share no word. Numbers and signs must keep their places. */
const unspaced = (name: string) => name.toLowerCase().replace(/(?<=\p{L})[\s_-](?=\p{L})/gu, '');

function descriptionSimilarity(a: string, b: string): number {
  const [x, y] = [a, b].map((text) => new Set(text.toLowerCase().match(/\p{L}{4,}/gu))) as [Set<string>, Set<string>];
  // Two authors who define one thing share about half of their words.
  return Math.min(1, (2 * [...x].filter((word) => y.has(word)).length) / (Math.min(x.size, y.size) || 1));
}

/** For each source, the few targets that are worded most like it. */
export function findCandidates(
  sources: readonly Entity[],
  targets: readonly Entity[],
  language: Language,
): Candidate[] {
  const words = new Words(language);
  const read = (entity: Entity): Name[] => {
    const names = namesOf(entity).map((name) => words.read(name));
    words.count(new Set(names.flat()));
    return names;
  };
  const targetNames = targets.map(read);
  // A large source's names are read again when they are needed, which costs less than to hold them.
  for (const source of sources) read(source);
  words.settle(sources.length + targets.length);
  const namesAgain = (entity: Entity) => namesOf(entity).map((name) => words.read(name));
  function* allNames() {
    yield* targetNames;
    for (const source of sources) yield namesAgain(source);
  }
  const similarity = createNameSimilarity(words, allNames());
  const flatNames = targetNames.flat();
  const owners = targetNames.flatMap((names, object) => names.map(() => object));
  const trust = targetNames.flatMap((names, object) => names.map((_, index) => trustIn(targets[object]!, index)));
  const namesLike = createBlocker(words, flatNames);
  const byLetters = new Map(targets.flatMap(namesOf).map((name, place) => [unspaced(name), place]));
  const holders = groupBy(targets.keys(), (object) => [targets[object]!.id, ...(targets[object]!.references ?? [])]);
  const onlyHolder = (code: string) => (holders.get(code)?.length === 1 ? holders.get(code)! : []);

  return sources.flatMap((source, subject) => {
    const [sameCode] = onlyHolder(source.id);
    if (sameCode !== undefined) return [{ subject, object: sameCode, wording: 1, isSameCode: true, score: 1 }];
    const best = new Map<number, number>();
    namesOf(source).forEach((written, index) => {
      function offer(place: number, likeness: number): void {
        const score = likeness * trustIn(source, index) * trust[place]!;
        if (score > (best.get(owners[place]!) ?? 0)) best.set(owners[place]!, score);
      }
      const [name, sameLetters] = [words.read(written), byLetters.get(unspaced(written))];
      for (const place of namesLike(name)) offer(place, similarity(name, flatNames[place]!));
      if (sameLetters !== undefined) offer(sameLetters, 1);
    });
    // A cross reference may point to something broader, so it only halves the doubt.
    for (const object of new Set(source.references?.flatMap(onlyHolder)))
      best.set(object, ((best.get(object) ?? 0) + 1) / 2);
    return [...best]
      .filter(([object, names]) => names >= LEAST_WORDING && mayBeSame(source, targets[object]!))
      .map(([object, names]): Candidate => {
        const [a, b] = [source.description, targets[object]!.description];
        const wording = a && b ? names + DESCRIPTION_WEIGHT * (descriptionSimilarity(a, b) - names) : names;
        return { subject, object, wording, isSameCode: false, score: wording };
      })
      .sort((a, b) => b.wording - a.wording)
      .slice(0, MOST_CANDIDATES);
  });
}

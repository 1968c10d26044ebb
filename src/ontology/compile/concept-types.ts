import type { MentionType } from '../../domain/concept.ts';
import { groupBy } from '../../terminology/lists.ts';
import type { Draft, DraftConcept } from '../read/draft.ts';

/** What well-known ontologies are about. */
const TYPES_BY_PREFIX = new Map<string, MentionType>([
  ...['SYMP', 'HP', 'MP', 'OAE'].map((prefix) => [prefix, 'SYMPTOM'] as const),
  ...['DOID', 'MONDO'].map((prefix) => [prefix, 'DISEASE'] as const),
  ...['MAXO', 'CHEBI', 'DRON', 'VO'].map((prefix) => [prefix, 'TREATMENT'] as const),
  ...['FOODON', 'ECTO'].map((prefix) => [prefix, 'FACTOR'] as const),
]);

/** Types each concept that its file does not: as its nearest typed ancestor, as the caller says, or by its prefix. */
export function assignTypes(
  { concepts }: Draft,
  given: MentionType | undefined,
  typesOfLoaded: (id: string) => readonly MentionType[] | undefined,
): void {
  const untyped = [...concepts.values()].filter(({ types }) => types.length === 0);
  const children = groupBy(untyped, ({ parentIds }) => parentIds);
  const typed = new Map<string, readonly MentionType[] | undefined>();
  for (const id of children.keys()) typed.set(id, concepts.get(id)?.types ?? typesOfLoaded(id));
  const queue = [...typed].filter(([, types]) => types?.length);
  for (const [id, types] of queue)
    for (const child of children.get(id) ?? [])
      if (child.types.length === 0) queue.push([child.id, (child.types = types!)]);

  const fallback = ({ id }: DraftConcept) => given ?? TYPES_BY_PREFIX.get(id.slice(0, id.indexOf(':')));
  for (const concept of untyped)
    if (concept.types.length === 0 && fallback(concept)) concept.types = [fallback(concept)!];
}

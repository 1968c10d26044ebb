import type { ConceptRef, MentionType } from '../../domain/concept.ts';
import type { Mention } from '../../domain/mention.ts';
import type { ContextQualifier, Relation } from '../../domain/relation.ts';
import { nearest } from '../../extraction/sorted.ts';
import { type ExportDocument, isAsserted, ownerOf } from '../export-document.ts';

/** All that a document says of one concept for its writer. */
export interface Finding {
  readonly concept: ConceptRef;
  readonly type: MentionType;
  /** What was there at any time counts as there. */
  readonly stance: 'ASSERTED' | 'UNCERTAIN' | 'NEGATED';
  readonly qualifiers: readonly ContextQualifier[];
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

const isOwn = ({ experiencer }: Mention | Relation) => experiencer === 'SELF';
const isOwnFact = (stated: Mention | Relation) => isOwn(stated) && isAsserted(stated);

/** The relations that the writer asserts, with both ends their own. */
export const ownRelations = ({ relations }: ExportDocument): Relation[] =>
  relations.filter((it) => isOwnFact(it) && isOwn(it.subjectMention) && isOwn(it.objectMention));

export function ownFindings({ mentions, relations }: ExportDocument): Finding[] {
  const byConcept = groupBy(mentions, ({ concept }) => concept.id);
  const qualifiers = new Map<string, Map<number, ContextQualifier>>();
  for (const relation of relations)
    for (const qualifier of relation.context) {
      const { id } = ownerOf(relation, qualifier);
      // A qualifier is tied to a concept, not a person: in "I take 50mg, mum takes 200mg of it" the nearer decides.
      const [mention] = nearest(byConcept.get(id) ?? [], qualifier.start, 1);
      if (qualifier.concept || !isOwn(relation) || !mention || !isOwnFact(mention)) continue;
      qualifiers.set(id, (qualifiers.get(id) ?? new Map()).set(qualifier.start, qualifier));
    }

  return [...byConcept].flatMap(([id, all]) => {
    const own = all.filter(isOwn);
    // "I feared nausea, but had none" is a denial.
    const best = own.find(isAsserted) ?? own.find(({ negated }) => negated) ?? own[0];
    if (!best) return [];
    const stance = best.negated ? 'NEGATED' : best.uncertain ? 'UNCERTAIN' : 'ASSERTED';
    return [{ concept: best.concept, type: best.type, stance, qualifiers: [...(qualifiers.get(id)?.values() ?? [])] }];
  });
}

/** The diseases and symptoms asserted of each relative, by role code. */
export function familyConditions({ mentions, relativeAt }: ExportDocument): Map<string, ConceptRef[]> {
  const complaints = mentions.filter(
    (it) => !isOwn(it) && isAsserted(it) && (it.type === 'DISEASE' || it.type === 'SYMPTOM'),
  );
  const byRole = [...groupBy(complaints, (mention) => relativeAt(mention) ?? '')].filter(([role]) => role);
  const distinct = (found: Mention[]) => [...new Map(found.map(({ concept }) => [concept.id, concept])).values()];
  return new Map(byRole.map(([role, found]) => [role, distinct(found)]));
}

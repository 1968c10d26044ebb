import { CATEGORIES, PREDICATES, SIGNATURES } from '../../domain/relation.ts';
import { STANCES } from '../snapshot/facts.ts';
import { contextAt, tripleAt } from '../snapshot/segment.ts';
import { forEachDocument, type Snapshot } from '../snapshot/snapshot.ts';
import { rankAssociations } from './associations.ts';
import { rankMentionedConcepts } from './concepts.ts';
import { scanLayer } from './statements.ts';

const CATEGORY_OF = PREDICATES.map((predicate) => CATEGORIES.indexOf(SIGNATURES[predicate].category));

function computeFigures(snapshot: Snapshot) {
  const statements = { ASSERTED: 0, NEGATED: 0, UNCERTAIN: 0 };
  const categories = CATEGORIES.map((category) => ({ category, count: 0, min: Infinity, max: -Infinity, sum: 0 }));
  const joinedPairs = new Set<string>();
  let ternaryRelationCount = 0;

  for (const layer of snapshot.layers) {
    const { segment } = layer;
    const assertedTriples = new Set<number>();
    scanLayer(layer, {}, (row) => {
      const stance = STANCES[segment.stance[row]!]!;
      statements[stance]++;
      if (stance !== 'ASSERTED') return;
      const [triple, confidence] = [segment.triple[row]!, segment.confidence[row]!];
      const category = categories[CATEGORY_OF[segment.predicate[triple]!]!]!;
      category.count++;
      category.sum += confidence;
      category.min = Math.min(category.min, confidence);
      category.max = Math.max(category.max, confidence);
      assertedTriples.add(triple);
      if (contextAt(segment, row).some(({ concept }) => concept !== null)) ternaryRelationCount++;
    });
    for (const triple of assertedTriples) {
      const { subject, object } = tripleAt(segment, triple);
      if (subject !== object) joinedPairs.add(subject < object ? `${subject}\t${object}` : `${object}\t${subject}`);
    }
  }

  const conceptCount = rankMentionedConcepts(snapshot).length;
  const meanDegree = conceptCount > 0 ? (2 * joinedPairs.size) / conceptCount : 0;
  return {
    conceptCount,
    relationCount: statements.ASSERTED,
    ternaryRelationCount,
    negatedRelationCount: statements.NEGATED,
    uncertainRelationCount: statements.UNCERTAIN,
    associationCount: rankAssociations(snapshot, {}, 1).length,
    density: conceptCount > 1 ? meanDegree / (conceptCount - 1) : 0,
    meanDegree,
    categories: categories
      .filter(({ count }) => count > 0)
      .map(({ category, count, min, max, sum }) => ({
        category,
        relationCount: count,
        minConfidence: min,
        maxConfidence: max,
        meanConfidence: sum / count,
      })),
  };
}

export const figuresOf = (snapshot: Snapshot) => snapshot.remember('figures', () => computeFigures(snapshot));

export function countCharacters(snapshot: Snapshot): number {
  let characters = 0;
  forEachDocument(snapshot, (segment, document) => (characters += segment.characters[document]!));
  return characters;
}

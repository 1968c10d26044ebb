import type { MentionType } from '../domain/concept.ts';
import type { Catalogue } from './catalogue.ts';
import { senseConcept, senseType, senseUse, type Tables } from './file/tables.ts';
import { keyOf } from './term-key.ts';
import type { FamiliarTerm } from './terminology.ts';

export function listFamiliarTerms(tables: Tables, catalogue: Catalogue, type: MentionType): FamiliarTerm[] {
  return [...tables.familiar].flatMap((row) => {
    const { name, synonyms } = catalogue.concept(row);
    const isMatched = (text: string) => {
      const key = tables.keys.indexOf(keyOf(text, tables.variants));
      const sense = key < 0 ? 0 : tables.senses.first(key);
      return senseUse(sense) === 'TERM' && senseType(sense) === type && senseConcept(sense) === row;
    };
    return [name, ...synonyms]
      .filter(isMatched)
      .map((text) => ({ text, concept: catalogue.ref(row), frequency: tables.frequencies[row]! }));
  });
}

import type { ConceptRef } from '../domain/concept.ts';
import type { Extraction } from '../domain/extraction.ts';
import type { Span } from '../domain/mention.ts';
import type { Terminology } from '../terminology/terminology.ts';

const spanOf = ({ start, end }: Span): Span => ({ start, end });

/** An extraction as the `extract` query gives it: each mention's concept in full, and the rest by id and name. */
export function toApiShape({ modelVersion, mentions, relations }: Extraction, terminology: Terminology) {
  function inFull({ id, name }: ConceptRef) {
    const { synonyms = [], codes = [] } = terminology.concept(id) ?? {};
    return { id, name, synonyms, codes };
  }
  return {
    modelVersion,
    mentions: mentions.map((mention) => ({ ...mention, concept: inFull(mention.concept) })),
    relations: relations.map((relation) => ({
      ...relation,
      subjectMention: spanOf(relation.subjectMention),
      objectMention: spanOf(relation.objectMention),
    })),
  };
}

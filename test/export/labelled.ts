import { createHash } from 'node:crypto';
import type { ConceptRef } from '../../src/domain/concept.ts';
import type { LabelledPost } from '../../src/domain/labelled-post.ts';
import type { Mention } from '../../src/domain/mention.ts';
import { SIGNATURES } from '../../src/domain/relation.ts';
import { splitWords } from '../../src/domain/words.ts';
import { parseMarkup } from '../../src/evaluation/markup.ts';
import type { ExtractedDocument } from '../../src/export/export-document.ts';
import { type BareRelation, contextGiver, type Qualifier } from '../../src/extraction/context.ts';
import { loadTerminology } from '../../src/terminology/load.ts';
import { parseQuantity } from '../../src/terminology/quantity.ts';

export const terminology = loadTerminology();

/** The concept whose term is the whole of these words, or else a local one. */
export function conceptNamed(name: string): ConceptRef {
  const words = splitWords(name);
  const [match] = terminology.read(name, words).matches;
  if (match?.firstWord === 0 && match.lastWord === words.length - 1) return match.concept;
  return { id: `LOCAL:${createHash('sha256').update(name).digest('hex').slice(0, 16)}`, name };
}

function toDocument({ id, text, names, ...labels }: LabelledPost): ExtractedDocument {
  const firstOf = (entity: string) => labels.mentions.findIndex((mention) => mention.entity === entity);
  const mentions = labels.mentions.map(({ entity, start, end, type, negated, uncertain, other }): Mention => {
    const first = labels.mentions[firstOf(entity)]!;
    const concept = conceptNamed(names[entity] ?? text.slice(first.start, first.end));
    return {
      ...{ text: text.slice(start, end), start, end, type, concept, confidence: 1, alternatives: [] },
      ...{ negated: negated ?? false, uncertain: uncertain ?? false, experiencer: other ? 'OTHER' : 'SELF' },
    };
  });
  const bare = labels.relations.map(({ predicate, outcome = null, negated = false, uncertain = false, ...ends }) => {
    const [subjectMention, objectMention] = [mentions[firstOf(ends.subject)]!, mentions[firstOf(ends.object)]!];
    return {
      ...{ subject: subjectMention.concept, predicate, object: objectMention.concept, subjectMention, objectMention },
      ...{ outcome, negated, uncertain, experiencer: objectMention.experiencer, confidence: 0.9 },
      category: SIGNATURES[predicate].category,
    } satisfies BareRelation;
  });
  const qualifiers = labels.qualifiers.map(({ entity, kind, start, end }): [string, Qualifier] => {
    const words = text.slice(start, end);
    const qualifier = { kind, start, end, text: words, concept: null, outcome: null };
    return [mentions[firstOf(entity)]!.concept.id, { ...qualifier, quantity: parseQuantity(words, kind) }];
  });
  return { id, text, modelVersion: 'labels', mentions, relations: bare.map(contextGiver(bare, qualifiers)) };
}

/** Labelled posts as a faultless extractor would read them, so that a format's tests do not hang on the weights. */
export const labelledDocuments = (markup: string): ExtractedDocument[] => parseMarkup(markup).map(toDocument);

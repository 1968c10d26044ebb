import type { Span } from '../domain/mention.ts';
import { lookUp } from './concepts.ts';
import type { Writer } from './writer.ts';

const spanOf = ({ start, end }: Span): Span => ({ start, end });

/** A document a line, under the API's names. `anamnesis import` reads it back. */
export const writeJsonLines: Writer = async function* (documents, { terminology }) {
  for await (const { id, text, source, date, author, metadata, modelVersion, mentions, relations } of documents) {
    const line = JSON.stringify({
      ...{ id, text, source, date, author, metadata, modelVersion },
      mentions: mentions.map(({ alternatives: _, ...mention }) => ({
        ...mention,
        concept: { ...mention.concept, codes: lookUp(terminology, mention.concept).codes },
      })),
      relations: relations.map((relation) => ({
        ...relation,
        subjectMention: spanOf(relation.subjectMention),
        objectMention: spanOf(relation.objectMention),
      })),
    });
    yield [0, `${line}\n`];
  }
};

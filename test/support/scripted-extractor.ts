import { createHash } from 'node:crypto';
import type { Extraction, Extractor } from '../../src/domain/extraction.ts';
import type { Mention } from '../../src/domain/mention.ts';
import {
  OUTCOMES,
  SIGNATURES,
  type ContextQualifier,
  type Predicate,
  type Relation,
} from '../../src/domain/relation.ts';
import { loadTerminology } from '../../src/terminology/load.ts';

export const terminology = loadTerminology();

const ids = new Map<string, string>();

/** A word that starts with `zz` is a local concept. */
export function idOf(word: string): string {
  const local = `LOCAL:${createHash('sha256').update(word).digest('hex').slice(0, 16)}`;
  if (!ids.has(word)) ids.set(word, word.startsWith('zz') ? local : terminology.search(word, 1)[0]!.id);
  return ids.get(word)!;
}

function readScript(text: string, modelVersion: string): Extraction {
  const mentions: Mention[] = [];
  const relations: Relation[] = [];
  for (const line of text.matchAll(/^(\w+) ([A-Z_]+) (\w+)(.*)$/dgm)) {
    const flags = line[4]!.split(' ');
    const assertion = {
      negated: flags.includes('neg'),
      uncertain: flags.includes('maybe'),
      experiencer: flags.includes('other') ? 'OTHER' : 'SELF',
      confidence: Number(flags.find((flag) => /^0\.\d+$/.test(flag)) ?? 0.9),
    } as const;
    const mention = (start: number, word: string, type: Mention['type']): Mention => {
      const concept = { id: idOf(word), name: word };
      mentions.push({ text: word, start, end: start + word.length, type, concept, alternatives: [], ...assertion });
      return mentions.at(-1)!;
    };
    const subjectMention = mention(line.index, line[1]!, 'TREATMENT');
    const objectMention = mention(line.indices![3]![0], line[3]!, 'SYMPTOM');
    const context = [...line[4]!.matchAll(/(for|dose):(\w+)(?:\/(\w+))?/dg)].map((match): ContextQualifier => {
      const [word, start] = [match[2]!, line.indices![4]![0] + match.indices![2]![0]];
      const isDose = match[1] === 'dose';
      return {
        ...{ kind: isDose ? 'DOSE' : 'CONDITION', appliesTo: 'SUBJECT', text: word, start, end: start + word.length },
        concept: isDose ? null : mention(start, word, 'DISEASE').concept,
        outcome: OUTCOMES.find((outcome) => outcome === match[3]) ?? null,
        quantity: isDose ? { value: Number(word), maxValue: null, unit: 'mg' } : null,
      };
    });
    const predicate = line[2] as Predicate;
    relations.push({
      ...{ subject: subjectMention.concept, predicate, object: objectMention.concept, subjectMention, objectMention },
      category: SIGNATURES[predicate].category,
      outcome: OUTCOMES.find((outcome) => flags.includes(outcome)) ?? null,
      context,
      ...assertion,
    });
  }
  return { modelVersion, mentions, relations, rejectedRelations: [] };
}

/**
 * Reads one relation a line, so that a test of counting states exactly what there is to count, whatever the weights:
 * `sertraline CAUSES nausea [neg] [maybe] [other] [HELPED] [0.7] [dose:50] [for:anxiety/FAILED]`.
 */
export const scriptedExtractor = (modelVersion = 'script-1'): Extractor => ({
  modelVersion,
  extract: async (text) => readScript(text, modelVersion),
});

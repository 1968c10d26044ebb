import { createExtractor } from '../../src/extraction/extractor.ts';

export const extractor = await createExtractor();

const flags = ({ negated, uncertain, experiencer }) =>
  [negated && 'neg', uncertain && 'maybe', experiencer === 'OTHER' && 'other'].filter(Boolean);

/** As in "nausea SYMPTOM neg". */
export const mentionsIn = async (text, options?) =>
  (await extractor.extract(text, options)).mentions.map((mention) =>
    [mention.text, mention.type, ...flags(mention)].join(' '),
  );

/** As in "sertraline TREATS anxiety HELPED". */
export const sentence = ({ subject, predicate, object, outcome, ...relation }: any) =>
  [subject.name, predicate, object.name, outcome, ...flags(relation)].filter(Boolean).join(' ');

export const relationsIn = async (text, options?) => (await extractor.extract(text, options)).relations.map(sentence);

export const FILLER = 'We drove up the coast on Sunday and the weather was fine. ';

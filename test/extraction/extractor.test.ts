import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { STRATEGIES } from '../../src/domain/extraction.ts';
import { canRelate } from '../../src/domain/relation.ts';
import { extractor, FILLER, mentionsIn, relationsIn, sentence } from './vocabulary.ts';

const REVIEW = 'I take sertraline 50mg for my anxiety and it really helps. It gave me severe nausea the first week.';

describe('a review', () => {
  it('gives its relations, with the outcome', async () => {
    expect(await relationsIn(REVIEW)).toEqual(['sertraline TREATS anxiety HELPED', 'sertraline CAUSES nausea']);
  });

  it('gives a side effect its dose, severity, time and condition', async () => {
    const { context } = (await extractor.extract(REVIEW)).relations[1];
    expect(context.map(({ kind, appliesTo, text, outcome }) => [kind, appliesTo, text, outcome])).toEqual([
      ['DOSE', 'SUBJECT', '50mg', null],
      ['SEVERITY', 'OBJECT', 'severe', null],
      ['TIME', 'OBJECT', 'the first week', null],
      ['CONDITION', 'SUBJECT', 'anxiety', 'HELPED'],
    ]);
    expect(context[0].quantity).toEqual({ value: 50, maxValue: null, unit: 'mg' });
  });

  it('states a relation once, under whichever names it is repeated', async () => {
    expect(await relationsIn('Zoloft gave me nausea. I stopped the sertraline because of the nausea.')).toEqual([
      'sertraline CAUSES nausea',
    ]);
  });

  it("keeps a relative's condition out of the writer's context", async () => {
    const { relations } = await extractor.extract(
      'My mother takes sertraline for her depression. I tried sertraline myself and it gave me nausea.',
    );
    expect(relations.map(sentence)).toEqual(['sertraline TREATS depression other', 'sertraline CAUSES nausea']);
    expect(relations[1].context).toEqual([]);
  });

  it('reads a drug that did not help as failed', async () => {
    expect(await relationsIn('I took mirtazapine for anxiety and it did not help at all.')).toEqual([
      'mirtazapine TREATS anxiety FAILED',
    ]);
  });

  it('reads the same with Windows line ends', async () => {
    const post = 'Lexapro\n\nIt helped my depression.\nIt gave me headaches.';
    expect(await relationsIn(post)).toHaveLength(2);
    expect(await relationsIn(post.replaceAll('\n', '\r\n'))).toEqual(await relationsIn(post));
  });

  it.each(STRATEGIES)('has its drug and its side effect found by %s', async (strategy) => {
    expect(await relationsIn(REVIEW, { strategy })).toContain('sertraline CAUSES nausea');
  });

  it('has a complaint in unusual words found by the tagger, not the dictionary', async () => {
    const text = 'On Paxil my left eyelid twitched.';
    expect(await mentionsIn(text, { strategy: 'DICTIONARY' })).not.toContainEqual(
      expect.stringContaining('eyelid twitched'),
    );
    expect(await mentionsIn(text, { strategy: 'NEURAL' })).toContainEqual(expect.stringContaining('eyelid twitched'));
  });
});

describe('the threshold', () => {
  it('moves candidates to the rejected ones, which come only when asked for', async () => {
    const all = await relationsIn(REVIEW, { threshold: 0 });
    const { relations, rejectedRelations } = await extractor.extract(REVIEW, { threshold: 1, includeRejected: true });
    expect(rejectedRelations.length).toBeGreaterThan(0);
    expect([...relations, ...rejectedRelations].map(sentence).sort()).toEqual(all.sort());
    expect((await extractor.extract(REVIEW, { threshold: 1 })).rejectedRelations).toEqual([]);
  });

  it.each([-0.1, 1.1, NaN])('may not be %d', async (threshold) => {
    await expect(extractor.extract(REVIEW, { threshold })).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  });
});

describe('odd input', () => {
  it.each(['', ' \n\t ', '\0\u200b', '😀😀', '头痛 головная боль', '\ud800'])(
    '%j gives an empty result',
    async (text) => {
      expect(await extractor.extract(text)).toMatchObject({ mentions: [], relations: [] });
    },
  );

  it('is refused over the limit, which the error states', async () => {
    await expect(extractor.extract('a'.repeat(200_001))).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringContaining('200,000'),
    });
  });

  it('may be one word of 200,000 characters, of two code units each', async () => {
    expect((await extractor.extract('𠀀'.repeat(200_000))).relations).toEqual([]);
  });

  it('keeps every span, end and order right, and gives the same result twice', async () => {
    const piece = fc.oneof(
      fc.constantFrom(' Zoloft ', ' gave me ', 'nausea', ' for anxiety', ' 50mg ', '. ', '\r\n', '😩', 'é', '\ud83d'),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    const property = fc.asyncProperty(
      fc.array(piece, { maxLength: 150, size: 'max' }),
      fc.constantFrom(...STRATEGIES),
      async (pieces, strategy) => {
        const text = pieces.join('');
        const result = await extractor.extract(text, { strategy });
        for (const span of [...result.mentions, ...result.relations.flatMap(({ context }) => context)])
          expect(text.slice(span.start, span.end)).toBe(span.text);
        result.mentions
          .slice(1)
          .forEach(({ start }, at) => expect(start).toBeGreaterThanOrEqual(result.mentions[at].end));
        for (const { subject, predicate, object, subjectMention, objectMention } of result.relations) {
          expect(result.mentions).toEqual(expect.arrayContaining([subjectMention, objectMention]));
          expect(canRelate(subjectMention.type, predicate, objectMention.type)).toBe(true);
          expect(subject.id).not.toBe(object.id);
        }
        expect(await extractor.extract(text, { strategy })).toEqual(result);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

describe('a long text', () => {
  it('loses no mention at the edge of a window, and finds none twice', async () => {
    const mentions = await mentionsIn(`I have had panic attacks. ${FILLER}`.repeat(70));
    expect(mentions.filter((mention) => mention.includes('panic'))).toEqual(Array(70).fill('panic attacks SYMPTOM'));
  });

  it('ties what it tells at the end to the drug in its title', async () => {
    expect(await relationsIn(`Mirtazapine\n${FILLER.repeat(40)}This medicine gave me headaches.`)).toEqual([
      'mirtazapine CAUSES headache',
    ]);
  });

  it('ties it to the drug last named, where there is no title', async () => {
    const text = `I started mirtazapine. ${FILLER.repeat(40)}This medicine gave me headaches.`;
    expect(await relationsIn(text)).toEqual(['mirtazapine CAUSES headache']);
  });

  it('relates every item of a list that is longer than a group of spans', async () => {
    const { mentions, relations } = await extractor.extract(
      `Lithium\nSide effects: ${'nausea, dizziness, '.repeat(40)}and it gave me a tremor.`,
    );
    expect(mentions).toHaveLength(82);
    expect(relations.map(sentence)).toContain('lithium CAUSES tremor');
  });

  it('keeps the ten nearest qualifiers of a kind', async () => {
    const text = Array.from({ length: 25 }, (_, at) => `Sertraline ${at + 10}mg gave me nausea.`).join(' ');
    const [{ context, subjectMention }] = (await extractor.extract(text)).relations;
    const doses = context.filter(({ kind }) => kind === 'DOSE');
    expect(doses).toHaveLength(10);
    expect(doses.map(({ start }) => start)).toContain(subjectMention.end + 1);
  });
});

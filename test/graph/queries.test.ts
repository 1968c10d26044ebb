import { describe, expect, it } from 'vitest';
import { idOf, terminology } from '../support/scripted-extractor.ts';
import { numbered, startTestService } from '../support/test-service.ts';

const DOCUMENTS = [
  {
    id: 'a',
    author: 'ann',
    source: 'forum',
    date: '2023-05-01',
    text: 'sertraline TREATS anxiety HELPED dose:50\nsertraline CAUSES nausea 0.6 dose:50 for:anxiety/HELPED',
  },
  {
    id: 'b',
    author: 'ann',
    source: 'forum',
    date: '2024-05-01',
    text: 'sertraline TREATS anxiety FAILED\nsertraline CAUSES nausea 0.8 dose:100 for:anxiety/FAILED\nsertraline CAUSES nausea 0.5',
  },
  {
    id: 'c',
    source: 'review',
    text: 'sertraline CAUSES nausea other dose:50 for:migraine\nsertraline CAUSES tremor neg',
  },
  { id: 'd', text: 'sertraline CAUSES nausea neg\nlithium COMBINED_WITH sertraline dose:300' },
  { id: 'e', text: 'sertraline CAUSES nausea maybe\nsertraline COMBINED_WITH lithium\nlithium CAUSES zzwobbles' },
];
const [SERTRALINE, LITHIUM, ANXIETY, NAUSEA] = ['sertraline', 'lithium', 'anxiety', 'nausea'].map(
  (word) => `"${idOf(word)}"`,
);
const WORDS = new Map(
  DOCUMENTS.flatMap(({ text }) =>
    text.match(/\b(sertraline|lithium|anxiety|nausea|tremor|migraine|zz\w+)/g)!.map((word) => [idOf(word), word]),
  ),
);

async function startWithDocuments() {
  const service = await startTestService();
  // In two segments, with a replaced version in the older one.
  await service.store([...DOCUMENTS.slice(0, 2), { id: 'c', text: 'lithium CAUSES nausea' }]);
  await service.store(DOCUMENTS.slice(2));
  const list = (field: string, args: string, fields: string) =>
    service.all(field, `collection: "posts", first: 2, ${args}`, fields);
  const associations = async (args: string) =>
    (await list('associations', args, 'subject { id } predicate object { id } documentCount')).map(
      ({ subject, predicate, object, documentCount }) =>
        `${WORDS.get(subject.id)} ${predicate} ${WORDS.get(object.id)} ${documentCount}`,
    );
  const concepts = async (field: string, args: string) =>
    Object.fromEntries(
      (await list(field, args, 'concept { id } documentCount')).map(({ concept, documentCount }) => [
        WORDS.get(concept.id),
        documentCount,
      ]),
    );
  return { ...service, list, associations, concepts };
}

describe('associations', () => {
  it('count documents, authors and outcomes, with what is denied or doubted apart', async () => {
    const { list } = await startWithDocuments();
    const fields =
      'category documentCount authorCount negatedCount uncertainCount meanConfidence outcomes { outcome documentCount }';
    expect(await list('associations', `object: ${NAUSEA}`, fields)).toEqual([
      {
        category: 'CAUSAL',
        documentCount: 3,
        authorCount: 2,
        negatedCount: 1,
        uncertainCount: 1,
        meanConfidence: expect.closeTo(0.7),
        outcomes: [],
      },
    ]);
    expect(await list('associations', 'predicate: TREATS', 'outcomes { outcome documentCount }')).toEqual([
      {
        outcomes: [
          { outcome: 'HELPED', documentCount: 1 },
          { outcome: 'FAILED', documentCount: 1 },
        ],
      },
    ]);
  });

  it('are narrowed by each filter', async () => {
    const { associations } = await startWithDocuments();
    const nausea = (filter: string) => associations(`object: ${NAUSEA}, filter: { ${filter} }`);
    for (const [filter, count] of [
      ['minConfidence: 0.8', 2],
      ['experiencer: OTHER', 1],
      ['since: "2024-01-01"', 1],
      ['before: "2024-05-01"', 1],
      ['source: "forum"', 2],
      ['author: "ann"', 2],
      ['source: "nowhere"', 0],
      ['category: FUNCTIONAL', 0],
      [`context: { kind: CONDITION, concept: ${ANXIETY} }`, 2],
      [`context: { concept: ${ANXIETY}, outcome: FAILED }`, 1],
      [`context: [{ concept: ${ANXIETY} }, { quantity: { value: 50, unit: "mg" } }]`, 1],
      [`context: { kind: DOSE, about: ${NAUSEA} }`, 0],
    ] as const)
      expect(await nausea(filter), filter).toEqual(count ? [`sertraline CAUSES nausea ${count}`] : []);
    expect(await associations('filter: { outcome: FAILED }')).toEqual(['sertraline TREATS anxiety 1']);
    expect(await associations(`filter: { concept: ${LITHIUM}, predicates: [CAUSES] }`)).toEqual([
      'lithium CAUSES zzwobbles 1',
    ]);
    expect(await associations(`subject: ${SERTRALINE}, predicate: CAUSES, minDocumentCount: 0`)).toEqual([
      'sertraline CAUSES nausea 3',
      'sertraline CAUSES tremor 0',
    ]);
    expect(await associations('minDocumentCount: 3')).toEqual(['sertraline CAUSES nausea 3']);
  });

  it("take in a concept's descendants", async () => {
    const { associations } = await startWithDocuments();
    const parent = `subject: "${terminology.concept(idOf('sertraline'))!.parentIds[0]}", object: ${NAUSEA}`;
    expect(await associations(parent)).toEqual([]);
    expect(await associations(`${parent}, filter: { includeDescendants: true }`)).toEqual([
      'sertraline CAUSES nausea 3',
    ]);
  });

  it('with no direction are one, and are found from either end', async () => {
    const { associations, list } = await startWithDocuments();
    expect(await associations(`subject: ${LITHIUM}, predicate: COMBINED_WITH`)).toEqual([
      'lithium COMBINED_WITH sertraline 2',
    ]);
    expect(await associations(`subject: ${SERTRALINE}, predicate: COMBINED_WITH`)).toEqual([
      'sertraline COMBINED_WITH lithium 2',
    ]);
    expect(await list('contextCounts', 'predicate: COMBINED_WITH', 'about { id }')).toEqual([
      { about: { id: idOf('lithium') } },
    ]);
  });

  it("name a local concept from a live document, and keep no one's words themselves", async () => {
    const service = await startWithDocuments();
    const concept = `{ concept(id: "${idOf('zzwobbles')}", collection: "posts") { name types codes { code } } }`;
    expect(await service.ask(concept)).toEqual({ name: 'zzwobbles', types: ['SYMPTOM'], codes: [] });
    await service.finish(service.remove('e'));
    expect(await service.ask(concept)).toBeNull();
  });

  it('page through one snapshot while documents change', async () => {
    const service = await startTestService();
    await service.store(numbered(['zza', 'zzb', 'zzc', 'zzd'].map((word) => `lithium CAUSES ${word}`)));
    const query =
      'query ($after: String, $first: Int!) { associations(collection: "posts", first: $first, after: $after) { nodes { object { name } } pageInfo { endCursor } } }';
    const { nodes } = await service.ask(query, { first: 4 });
    const start = await service.ask(query, { first: 2 });
    for (const id of 'efghijklmnopq') await service.store([{ id, text: `lithium CAUSES ${nodes[3].object.name}` }]);
    const rest = await service.ask(query, { first: 2, after: start.pageInfo.endCursor });
    expect([...start.nodes, ...rest.nodes]).toEqual(nodes);
  });
});

describe('the graph', () => {
  it('breaks context down by amount and by concept', async () => {
    const { list } = await startWithDocuments();
    expect(
      await list('contextCounts', `kind: DOSE, about: ${SERTRALINE}`, 'quantity { value unit } documentCount'),
    ).toEqual([
      { quantity: { value: 50, unit: 'mg' }, documentCount: 2 },
      { quantity: { value: 100, unit: 'mg' }, documentCount: 1 },
    ]);
    const [{ contextCounts }] = await list(
      'associations',
      `object: ${NAUSEA}`,
      'contextCounts(kind: CONDITION) { nodes { concept { id } documentCount outcomes { outcome } } }',
    );
    expect(contextCounts.nodes).toEqual([
      { concept: { id: idOf('anxiety') }, documentCount: 2, outcomes: [{ outcome: 'HELPED' }, { outcome: 'FAILED' }] },
      { concept: { id: idOf('migraine') }, documentCount: 1, outcomes: [] },
    ]);
  });

  it('gives evidence down to the span, the most confident first', async () => {
    const service = await startWithDocuments();
    const evidence = await service.list(
      'evidence',
      `object: ${NAUSEA}`,
      'document { id text } relation { confidence objectMention { start end } } passages { text start end }',
    );
    expect(evidence.map(({ document, relation }) => document.id + relation.confidence)).toEqual([
      'c0.9',
      'b0.8',
      'a0.6',
      'b0.5',
    ]);
    for (const { document, relation, passages } of evidence) {
      expect(document.text.slice(relation.objectMention.start, relation.objectMention.end)).toBe('nausea');
      expect(passages).toMatchObject([{ text: expect.stringMatching(/^sertraline CAUSES nausea.*$/) }]);
      expect(document.text.slice(passages[0].start, passages[0].end)).toBe(passages[0].text);
    }
    expect(await service.list('evidence', `object: ${NAUSEA}, stance: NEGATED`, 'document { id }')).toEqual([
      { document: { id: 'd' } },
    ]);
  });

  it("pages an association's own evidence, and shows none of a document as soon as it is deleted", async () => {
    const service = await startWithDocuments();
    const query = `query ($after: String) { associations(collection: "posts", object: ${NAUSEA}) {
      nodes { evidence(first: 2, after: $after) { nodes { document { id } } pageInfo { endCursor } } } } }`;
    const after = (await service.ask(query)).nodes[0].evidence.pageInfo.endCursor;
    await service.store([{ id: 'f', text: 'sertraline CAUSES nausea 0.99' }]);
    await service.remove('a');
    expect((await service.ask(query, { after })).nodes[0].evidence.nodes).toEqual([{ document: { id: 'b' } }]);
  });

  it("gives a concept's documents and neighbours, and the commonest concepts", async () => {
    const { list, concepts } = await startWithDocuments();
    expect(await list('conceptDocuments', `concept: ${LITHIUM}`, 'id')).toEqual([{ id: 'd' }, { id: 'e' }]);
    expect(await concepts('neighbors', `concept: ${SERTRALINE}`)).toEqual({ nausea: 3, anxiety: 2, lithium: 2 });
    expect(await concepts('neighbors', `concept: ${LITHIUM}, filter: { category: CAUSAL }`)).toEqual({ zzwobbles: 1 });
    expect(await concepts('mentionedConcepts', 'type: TREATMENT')).toEqual({ sertraline: 5, lithium: 2 });
    expect(await concepts('mentionedConcepts', 'search: "zoloft"')).toEqual({ sertraline: 5 });
    expect(await concepts('mentionedConcepts', 'type: GENE')).toEqual({});
  });

  it('has figures that agree with a count by hand', async () => {
    const { ask } = await startWithDocuments();
    const collection = await ask(`{ collection(name: "posts") { documentCount figures {
      conceptCount relationCount ternaryRelationCount negatedRelationCount uncertainRelationCount associationCount
      density meanDegree categories { category relationCount minConfidence maxConfidence meanConfidence } } } }`);
    expect(collection).toEqual({
      documentCount: 5,
      figures: {
        ...{
          conceptCount: 7,
          relationCount: 9,
          ternaryRelationCount: 3,
          negatedRelationCount: 2,
          uncertainRelationCount: 1,
        },
        ...{ associationCount: 4, density: expect.closeTo(4 / 21, 9), meanDegree: expect.closeTo(8 / 7, 9) },
        categories: [
          {
            category: 'FUNCTIONAL',
            relationCount: 4,
            minConfidence: 0.9,
            maxConfidence: 0.9,
            meanConfidence: expect.closeTo(0.9),
          },
          {
            category: 'CAUSAL',
            relationCount: 5,
            minConfidence: 0.5,
            maxConfidence: 0.9,
            meanConfidence: expect.closeTo(0.74),
          },
        ],
      },
    });
  });
});

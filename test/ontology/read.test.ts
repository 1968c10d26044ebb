import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { type Files, read } from './files.ts';
import { CSV_FILE, JSON_FILE, OBO_FILE, OWL_FILE, RF2_FILES, RRF_FILES, SKOS_FILE } from './samples.ts';

async function contentOf(files: Files) {
  const { concepts, axioms, propertyNames } = await read(files);
  return { concepts: Object.fromEntries(concepts), axioms: axioms.toSorted(), propertyNames };
}

describe('reading a terminology', () => {
  it('gives the same for OBO, OWL and OBO Graphs', async () => {
    const obo = await contentOf({ 'vet.obo': OBO_FILE });
    expect(Object.keys(obo.concepts)).toEqual(['VET:1', 'VET:2', 'VET:4', 'VET:5']);
    expect(obo.concepts['VET:2']).toEqual({
      ...{ id: 'VET:2', name: 'flank quiver', description: 'A "rippling" of the flank.', types: [] },
      ...{
        synonyms: ['quivering flanks'],
        looseSynonyms: ['twitch'],
        references: ['UMLS:C0000001'],
        parentIds: ['VET:1'],
      },
    });
    expect(obo.axioms.map((it) => JSON.parse(it))).toEqual([
      [
        'EquivalentClasses',
        'VET:5',
        ['ObjectIntersectionOf', 'VET:1', ['ObjectSomeValuesFrom', 'RO:0001025', 'VET:4']],
      ],
      ['SubClassOf', 'VET:2', ['ObjectSomeValuesFrom', 'RO:0001025', 'VET:4']],
    ]);
    expect(await contentOf({ 'vet.owl': OWL_FILE })).toEqual(obo);
    expect(await contentOf({ 'vet.json': JSON_FILE })).toEqual(obo);
  });

  it.each([
    ['vet.obo', OBO_FILE],
    ['vet.owl', OWL_FILE],
    ['vet.json', JSON_FILE],
    ['vet.ttl', SKOS_FILE],
    ['vet.csv', CSV_FILE],
  ])('reads %s alike from Windows, gzipped and zipped', async (name, text) => {
    const clean = await contentOf({ [name]: text });
    expect(await contentOf({ [name.toUpperCase()]: `\ufeff${text.replaceAll('\n', '\r\n')}` })).toEqual(clean);
    expect(await contentOf({ [`${name}.gz`]: gzipSync(text) })).toEqual(clean);
    const entries = { [`a/${name}`]: Buffer.from(text), [`__MACOSX/._${name}`]: Buffer.from('\0') };
    expect(await contentOf({ 'all.zip': Buffer.from(zipSync(entries)) })).toEqual(clean);
  });

  it('reads SKOS in one language', async () => {
    const { concepts } = await contentOf({ 'signs.ttl': SKOS_FILE });
    expect(Object.values(concepts)).toMatchObject([
      { name: 'herd sign', synonyms: [] },
      { name: 'flank quiver', synonyms: ['quivering flanks'], parentIds: ['https://example.org/signs#sign'] },
    ]);
  });

  it("reads RF2's active rows, and lets an extension's newer row win", async () => {
    const { concepts } = await contentOf(RF2_FILES);
    expect(concepts['SNOMEDCT:16']).toBeUndefined();
    expect(concepts['SNOMEDCT:12']!.types).toEqual([]);
    expect(concepts['SNOMEDCT:11']).toMatchObject({
      ...{ name: 'Withers rot', types: ['DISEASE'], synonyms: ['Saddle "blight"'], parentIds: ['SNOMEDCT:10'] },
    });
    const retired = 'id\teffectiveTime\tactive\tmoduleId\tdefinitionStatusId\n15\t20260601\t0\t2\t900000000000074008\n';
    const extended = await contentOf({ ...RF2_FILES, 'sct2_Concept_Snapshot_XX_20260601.txt': retired });
    expect(Object.keys(extended.concepts)).toEqual(Object.keys(concepts).filter((id) => id !== 'SNOMEDCT:15'));
  });

  it("reads the UMLS's clinical concepts", async () => {
    expect(Object.values((await contentOf(RRF_FILES)).concepts)).toMatchObject([
      {
        id: 'UMLS:C1',
        name: 'Withers rot',
        synonyms: ['Saddle blight'],
        references: ['MESH:D9'],
        parentIds: ['UMLS:C2'],
      },
      { id: 'UMLS:C2', types: ['DISEASE'], parentIds: [] },
    ]);
  });

  it('reads a table with a title, semicolons and only a term column', async () => {
    const { concepts } = await contentOf({ 'a.csv': 'Our terms\n\nTerm;Notes\nFlank quivers;a, b\n' });
    expect(Object.values(concepts)).toMatchObject([{ id: 'VET:flank-quiver', name: 'Flank quivers' }]);
  });

  const [CONCEPTS] = Object.keys(RF2_FILES) as [keyof typeof RF2_FILES];
  it.each<[Files, string]>([
    [{ 'a.obo': OBO_FILE.replace('name: flank\n', 'flank\n') }, 'a.obo: Line 25: Expected "tag: value"'],
    [{ 'a.obo': OBO_FILE.replace('flanks" EXACT', 'flanks EXACT') }, 'a.obo: Line 12: The text of a synonym'],
    [{ 'a.obo': OBO_FILE.replace('id: VET:1', 'id: LOCAL:1') }, 'a.obo: Line 5: An id'],
    [{ 'a.owl': OWL_FILE.replace('flank quiver</rdfs:label>', 'flank quiver</rdfs:lab>') }, 'a.owl: Line 8: '],
    [{ 'a.owl': OWL_FILE.replace('</rdf:RDF>\n', '') }, 'a.owl: Line 24: '],
    [{ 'a.owl': 'Prefix(:=<http://example.org/>)\nOntology()' }, 'Save it as RDF/XML or Turtle'],
    [{ 'a.ttl': SKOS_FILE.replace('"Signs" .', '"Signs"') }, 'a.ttl: Line 4: '],
    [{ 'a.json': JSON_FILE.replace('"edges":', '"edges"') }, 'a.json: Line 4: The JSON is not valid'],
    [{ 'a.json': JSON_FILE.slice(0, -20) }, 'The JSON is not valid'],
    [{ 'a.json': '{"posts": []}' }, 'No concept'],
    [{ 'a.csv': CSV_FILE.replace('treatment', 'pill') }, 'a.csv: Row 2: The type must be'],
    [{ 'a.csv': 'a,b\n1,2\n' }, 'No column is named name'],
    [{ 'a.zip': 'text' }, 'The zip is damaged'],
    [{ ...RF2_FILES, [CONCEPTS]: `${RF2_FILES[CONCEPTS]}17\t2026` }, `${CONCEPTS}: Line 10: Expected 5 cells`],
    [{ [CONCEPTS]: RF2_FILES[CONCEPTS] }, 'no Snapshot file of descriptions'],
    [{ ...RRF_FILES, 'MRSTY.RRF': 'C1|T047\n' }, 'MRSTY.RRF: Line 1: '],
  ])('names what is wrong, and where (%#)', async (files, message) => {
    await expect(read(files)).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining(message),
    });
  });
});

import { describe, expect, it } from 'vitest';
import { createExtractor } from '../../src/extraction/extractor.ts';
import { uploadKey } from '../../src/jobs/uploads.ts';
import { createTerminologies } from '../../src/ontology/terminologies.ts';
import { idOf, terminology } from '../support/scripted-extractor.ts';
import { startTestService } from '../support/test-service.ts';
import { CSV_FILE, OBO_FILE } from './samples.ts';

const extractor = await createExtractor({ terminology });

const IMPORT = `mutation ($name: String!, $files: [TerminologyFileInput!]!, $type: MentionType) {
  importTerminology(name: $name, files: $files, type: $type) { id }
}`;
const EXTRACT = 'query ($text: String!) { extract(text: $text) { mentions { text type concept { id } } } }';
const SUBMIT = `mutation ($collection: String!, $text: String!) {
  submitDocuments(collection: $collection, documents: [{ id: "1", text: $text }]) { id }
}`;

async function start() {
  const service = await startTestService();
  const { services, ask, finish } = service;
  // As in the cloud, extraction has a cache of its own, and learns of changes only from the store.
  const elsewhere = createTerminologies(services, 2 ** 31);
  services.terminology = services.terminologies.terminology;
  services.extractor = async (tenant) => extractor.withTerminology(await elsewhere.terminology(tenant));

  return {
    ...service,
    async importFile(fileName: string, content: string, type?: string) {
      const { id } = await ask(`mutation { createTerminologyUpload(bytes: ${Buffer.byteLength(content)}) { id } }`);
      await services.blobs.put(uploadKey('acme', id), Buffer.from(content));
      return finish(ask(IMPORT, { name: fileName.split('.')[0], files: [{ uploadId: id, name: fileName }], type }));
    },
    async found(text: string, client = ask): Promise<Record<string, string>> {
      const { mentions } = await client(EXTRACT, { text });
      return Object.fromEntries(mentions.map((it: any) => [it.text, it.concept.id]));
    },
    async exported(mutation: string): Promise<string> {
      const { id } = await ask(`mutation { ${mutation} { id } }`);
      await service.drain();
      const { files, error } = await ask(`{ job(id: "${id}") { error files { url } } }`);
      return error ?? String(await services.blobs.get(/exports\/[^?]+/.exec(files[0].url)![0]));
    },
  };
}

describe("a tenant's terminology", { timeout: 300_000 }, () => {
  it('is found, coded and merged at once, for that tenant alone, until it is removed', async () => {
    const { importFile, found, ask, as, finish, blobKeys, exported, sent, deliver } = await start();
    const text = 'I take ZBX, and the tin says zorbatrx. Quivering flanks, pillow fighting and nausea followed.';
    expect(await importFile('vet.csv', CSV_FILE)).toMatchObject({ error: null, completed: 5 });
    for (const message of [...sent]) await deliver(message);
    expect(await found(text)).toMatchObject({
      ...{ ZBX: 'VET:1', zorbatrx: 'VET:1', 'Quivering flanks': 'VET:2', 'pillow fighting': idOf('insomnia') },
    });
    expect(Object.values(await found(text, as('other').ask)).join()).not.toContain('VET:');

    const { nodes } = await ask(
      '{ concepts(search: "pillow fighting", first: 1) { nodes { id codes { system code } } } }',
    );
    expect(nodes[0].id).toBe(idOf('insomnia'));
    expect(nodes[0].codes).toContainEqual({ system: 'VET', code: '4' });
    expect(await ask('{ concept(id: "VET:2") { children { nodes { id types } } } }')).toEqual({
      children: { nodes: [{ id: 'VET:3', types: ['SYMPTOM'] }] },
    });
    expect(await exported('exportMappings(source: "vet")')).toContain(
      `VET:4\tInsomnia\tskos:exactMatch\t\t${idOf('insomnia')}\tinsomnia\tsemapv:CompositeMatching`,
    );

    const before = await ask('{ terminologies { name version mergedCount } }');
    expect(before).toMatchObject([{ name: 'vet', mergedCount: 1 }]);
    expect((await importFile('vet.csv', `${CSV_FILE}6,wobble,,,nothing\n`)).error).toMatch(
      /^vet.csv: row 7: The parent/i,
    );
    expect(await ask('{ terminologies { name version mergedCount } }')).toEqual(before);

    await importFile('vet.csv', CSV_FILE.replace('1,zorbatrex', '9,zorbatrex'));
    expect((await found(text)).ZBX).toBe('VET:9');
    await finish(ask('mutation { removeTerminology(name: "vet") { id } }'));
    expect(Object.values(await found(text)).join()).not.toContain('VET:');
    expect((await blobKeys()).filter((key) => !key.startsWith('exports/'))).toEqual([]);
  });

  it('keeps a doubtful mapping apart until a person decides', async () => {
    const { importFile, found, ask, exported } = await start();
    await importFile('vet.csv', 'id,name,type,synonyms\n1,sertralyne,treatment,blue ovals\n');
    const [pending] = (await ask('{ mappings(source: "vet", status: PENDING) { nodes { subjectId objectId } } }'))
      .nodes;
    expect(pending).toEqual({ subjectId: 'VET:1', objectId: idOf('sertraline') });
    const review = (accept: boolean) =>
      ask(
        `mutation { reviewMapping(subjectId: "VET:1", objectId: "${pending.objectId}", accept: ${accept}) { status } }`,
      );
    expect((await found('I take blue ovals.'))['blue ovals']).toBe('VET:1');
    await review(true);
    expect((await found('I take blue ovals.'))['blue ovals']).toBe(idOf('sertraline'));
    await review(false);
    expect((await found('I take blue ovals.'))['blue ovals']).toBe('VET:1');
    expect(await exported('exportMappings(source: "vet")')).toMatch(
      /exactMatch\tNot\t.*ManualMappingCuration\t1\tTest/,
    );
  });

  it('takes single terms, from curators only', async () => {
    const { found, ask, as, codeOf } = await start();
    const text = 'Sertraline gave me nausea and the green wobbles.';
    const add = `mutation { addTerm(text: "Green wobble", parentId: "${idOf('nausea')}") { type concept { id parents { name } } } }`;
    expect(await as('acme', ['READ', 'WRITE']).codeOf(add)).toBe('FORBIDDEN');
    expect(await ask(add)).toEqual({
      type: 'SYMPTOM',
      concept: { id: 'OWN:green-wobble', parents: [{ name: 'nausea' }] },
    });
    await ask('mutation { hideTerm(text: "Nausea") { text } }');
    await ask(`mutation { relinkTerm(text: "sertraline", conceptId: "${idOf('fluoxetine')}") { text } }`);
    expect(Object.values(await found(text))).toEqual([idOf('fluoxetine'), 'OWN:green-wobble']);
    expect(await ask('mutation { resetTerm(text: "nausea") }')).toBe(true);
    expect((await found(text)).nausea).toBe(idOf('nausea'));

    expect(await ask('mutation { addTerm(text: "table", type: SYMPTOM) { isEverydayWord } }')).toEqual({
      isEverydayWord: true,
    });
    expect(await found('The keys are on the kitchen table.')).toEqual({});
    expect(await codeOf('mutation { addTerm(text: "?!", type: SYMPTOM) { text } }')).toBe('BAD_USER_INPUT');
    expect(await codeOf('mutation { relinkTerm(text: "a b", conceptId: "NO:1") { text } }')).toBe('NOT_FOUND');
  });

  it("joins two collections' local concepts, and stores none of their words", async () => {
    const { ask, finish, found, exported, items } = await start();
    const texts = {
      a: 'I tried quorvexin plimbadol therapy for my anxiety.',
      b: 'I tried plimbadol quorvexin therapy for my anxiety.',
    };
    const localIds = async () => {
      const ids = [await found(texts.a), await found(texts.b)].flatMap(Object.values);
      return new Set(ids.filter((id) => id.startsWith('LOCAL:'))).size;
    };
    for (const [collection, text] of Object.entries(texts)) await finish(ask(SUBMIT, { collection, text }));
    expect(await localIds()).toBe(2);
    await finish(ask('mutation { alignCollections(collections: ["a", "b"]) { id } }'));
    expect((await ask('{ mappings(collections: ["b", "a"]) { nodes { subjectName status } } }')).nodes).toEqual([
      { subjectName: 'quorvexin plimbadol therapy', status: 'ACCEPTED' },
    ]);
    expect(await localIds()).toBe(1);
    expect(await exported('exportMappings(collections: ["a", "b"])')).toContain('\tplimbadol quorvexin therapy\t');
    expect(JSON.stringify((await items()).filter(({ pk }) => pk!.S!.endsWith('#terminology')))).not.toMatch(
      /plimbadol/i,
    );
  });

  it('gives a module for a condition and what a collection associates with it', async () => {
    const { importFile, ask, finish, exported } = await start();
    expect((await importFile('vet.obo', OBO_FILE)).error).toContain('Give a type');
    await importFile('vet.obo', OBO_FILE, 'SYMPTOM');
    await finish(ask(SUBMIT, { collection: 'a', text: 'Sertraline gave me flank quiver.' }));
    const alone = await exported('exportModule(concepts: ["flank quiver"])');
    expect(alone).toContain('<http://purl.obolibrary.org/obo/VET_4> a owl:Class ; rdfs:label "flank" .');
    expect(alone).not.toContain('sertraline');
    expect(await exported('exportModule(concepts: ["VET:2"], collection: "a")')).toMatch(
      /"sertraline"[^]*"antidepressants"/,
    );
  });
});

import { describe, expect, it } from 'vitest';
import type { ExtractedDocument } from '../../src/export/export-document.ts';
import { exported, post, STORY } from './samples.ts';

async function resourcesOf(document: ExtractedDocument, options = {}) {
  const { entry } = JSON.parse((await exported('FHIR', [document], options))[0]);
  const all: any[] = entry.map(({ resource }: any) => resource);
  return {
    all,
    ofType: (type: string) => all.filter(({ resourceType }) => resourceType === type),
    at: ({ reference }: any) => entry.find(({ fullUrl }: any) => fullUrl === reference).resource,
  };
}

const nameOf = (resource: any) => (resource.code ?? resource.medicationCodeableConcept ?? resource.event)?.text;
const codeOf = (concept: any) => concept?.coding[0].code;

describe('a FHIR bundle', () => {
  it('holds what the writer has, lacks and suspects', async () => {
    const { all } = await resourcesOf(STORY);
    const stateOf = (it: any) =>
      codeOf(it.verificationStatus ?? it.valueCodeableConcept ?? it.dataAbsentReason) ?? it.valueBoolean ?? it.status;
    expect(all.filter(nameOf).map((it) => [it.resourceType, nameOf(it), stateOf(it)])).toEqual([
      ['Condition', 'generalized anxiety disorder', 'unconfirmed'],
      ['Procedure', 'psychotherapy', 'stopped'],
      ['MedicationStatement', 'mirtazapine', 'unknown'],
      ['Observation', 'zzwobbles', true],
      ['Observation', 'weight gain', false],
      ['Observation', 'nausea', 'unknown'],
      ['Procedure', expect.stringMatching(/blood|hematologic/), 'unknown'],
      ['Condition', 'anemia', 'refuted'],
      ['Observation', 'treatment outcome', 'FAILED'],
      ['Observation', 'treatment outcome', 'HELPED'],
      ['AdverseEvent', 'zzwobbles', undefined],
    ]);
  });

  it('ties a drug to its codes, dosage, reason and side effect', async () => {
    const { ofType, at } = await resourcesOf(STORY);
    const [drug] = ofType('MedicationStatement');
    expect(drug.medicationCodeableConcept.coding).toContainEqual({
      system: 'https://www.nlm.nih.gov/mesh',
      code: 'D000078785',
    });
    expect(drug.dosage).toMatchObject([
      {
        text: '15mg twice a day',
        timing: { repeat: { frequency: 2, periodUnit: 'd' } },
        doseAndRate: [{ doseQuantity: { value: 15, code: 'mg' } }],
      },
    ]);
    expect(drug.reasonReference.map(at).map(nameOf)).toEqual(['generalized anxiety disorder']);
    expect(at(ofType('AdverseEvent')[0].suspectEntity[0].instance)).toBe(drug);
  });

  it('marks every resource, and gives all of them provenance', async () => {
    const { all, ofType, at } = await resourcesOf(STORY);
    for (const { meta } of all)
      expect(meta.tag.map(({ code }: any) => code)).toEqual(['patient-reported', 'machine-extracted']);
    const [provenance] = ofType('Provenance');
    expect(provenance.target.map(at)).toEqual(all.slice(0, -1));
    expect(provenance.entity[0].what).toMatchObject({ identifier: { value: 'story' }, display: 'forum' });
  });

  it.each([
    ['My mum has [diabetes|D1 other].', 'MTH'],
    ['My mum is well. My older brother is not. He has [diabetes|D1 other].', 'BRO'],
    ['My friend asked. [Diabetes|D1 other] runs in my family.', 'FAMMEMB'],
    ['My mother-in-law has [diabetes|D1 other].', 'FAMMEMB'],
    ["It's my dad who has [diabetes|D1 other].", 'FTH'],
    ["My friend's mum has [diabetes|D1 other].", undefined],
    ['My dog has [diabetes|D1 other].', undefined],
    ['Sam has [diabetes|D1 other].', undefined],
    ['My mum has no [diabetes|D1 other neg].', undefined],
  ])("never makes another's condition the writer's: %s", async (text, role) => {
    for (const excerpts of [true, false]) {
      const { ofType } = await resourcesOf(post(`${text}\n--`), { excerpts });
      expect(ofType('Condition')).toEqual([]);
      expect(ofType('FamilyMemberHistory').map(({ relationship }) => codeOf(relationship))).toEqual(role ? [role] : []);
    }
  });

  it("keeps a relative's dose and side effect from the writer, who takes the same drug", async () => {
    const { ofType } = await resourcesOf(
      post(`I take [sertraline|T1] [50mg|dose>T1] for [depression|D1]. My mum takes [sertraline|T1 other] [200mg|dose>T1]
and it gives her [nausea|S1 other].\n--\nT1 treats D1\nT1 causes S1`),
    );
    expect(ofType('MedicationStatement')[0].dosage.map(({ text }: any) => text)).toEqual(['50mg']);
    expect([...ofType('AdverseEvent'), ...ofType('Observation')]).toEqual([]);
  });

  it('does not guess which of several doses a frequency belongs to', async () => {
    const { ofType } = await resourcesOf(
      post(
        '[Sertraline|T1] [25mg|dose>T1], then [50-100 mg/day|dose>T1] [as needed|freq>T1], for [nausea|S1].\n--\nT1 treats S1',
      ),
    );
    expect(ofType('MedicationStatement')[0].dosage).toMatchObject([
      { text: '25mg' },
      { doseAndRate: [{ rateRange: { low: { value: 50, code: 'mg/d' }, high: { value: 100 } } }] },
      { text: 'as needed', asNeededBoolean: true },
    ]);
  });

  it("gives one author's documents one patient", async () => {
    const patientOf = async (id: string, author?: string) => (await resourcesOf({ ...STORY, id, author })).all[0].id;
    expect(await patientOf('a', 'ann')).toBe(await patientOf('b', 'ann'));
    expect(await patientOf('a')).not.toBe(await patientOf('b'));
  });
});

import type { AdverseEvent, CodeableConcept, Condition, FamilyMemberHistory } from 'fhir/r4';
import type { MedicationStatement, Observation, Procedure, Reference } from 'fhir/r4';
import type { ConceptRef } from '../../domain/concept.ts';
import type { Relation } from '../../domain/relation.ts';
import { treatmentKind } from '../concepts.ts';
import type { ExportSettings } from '../writer.ts';
import { codeableConcept, coded, fhirString, hl7Code, ownCode } from './codes.ts';
import { dosagesOf } from './dosage.ts';
import type { Finding } from './findings.ts';

/** What every resource of one bundle shares. */
export interface Report {
  readonly settings: ExportSettings;
  readonly patient: Reference;
  /** When the document was written. It does not say when what it tells of happened. */
  readonly date: string | undefined;
}

export type FindingResource = Condition | Observation | MedicationStatement | Procedure;

/** FHIR has no empty array. */
export const unlessEmpty = <Item>(items: readonly Item[]): Item[] | undefined =>
  items.length > 0 ? [...items] : undefined;

/** No clinician has confirmed any of it. */
const VERIFICATION = { ASSERTED: 'unconfirmed', UNCERTAIN: 'provisional', NEGATED: 'refuted' } as const;
const CATEGORIES: Readonly<Record<string, string>> = { FACTOR: 'social-history', TREATMENT: 'therapy' };

function severityOf({ qualifiers }: Finding): CodeableConcept | undefined {
  const words = qualifiers.filter(({ kind, text }) => kind === 'SEVERITY' && text).map(({ text }) => text);
  const text = fhirString([...new Set(words)].join(', '));
  return text ? { text } : undefined;
}

const observed = ({ patient, date }: Report): Omit<Observation, 'code'> => ({
  resourceType: 'Observation',
  status: 'preliminary',
  subject: patient,
  performer: [patient],
  issued: date,
});

function observation(report: Report, finding: Finding, code: CodeableConcept): Observation {
  const severity = severityOf(finding);
  return {
    ...observed(report),
    category: [coded(hl7Code('observation-category', CATEGORIES[finding.type] ?? 'survey'))],
    code,
    ...(finding.stance === 'UNCERTAIN'
      ? { dataAbsentReason: coded(hl7Code('data-absent-reason', 'unknown')) }
      : { valueBoolean: finding.stance === 'ASSERTED' }),
    component: severity && [{ code: coded(ownCode('observation', 'severity')), valueCodeableConcept: severity }],
  };
}

/** Undefined for a treatment or test that is only asked about or planned: FHIR's statuses would all say more. */
export function findingResource(report: Report, finding: Finding): FindingResource | undefined {
  const { settings, patient: subject, date } = report;
  const { concept, type, stance, qualifiers } = finding;
  const code = codeableConcept(settings, concept);
  if (type === 'DISEASE')
    return {
      resourceType: 'Condition',
      verificationStatus: coded(hl7Code('condition-ver-status', VERIFICATION[stance])),
      severity: severityOf(finding),
      code,
      subject,
      recordedDate: date,
      asserter: subject,
    };
  if (type !== 'TREATMENT' && type !== 'TEST') return observation(report, finding, code);
  if (stance === 'UNCERTAIN') return undefined;

  const hasDose = qualifiers.some(({ kind }) => kind === 'DOSE');
  const kind = type === 'TEST' ? 'PROCEDURE' : (treatmentKind(settings.terminology, concept.id) ?? (hasDose && 'DRUG'));
  if (!kind) return observation(report, finding, code);
  // A post seldom says whether a treatment goes on, and "unknown" is FHIR's word for that.
  if (kind === 'PROCEDURE') {
    const status = stance === 'NEGATED' ? 'not-done' : 'unknown';
    return { resourceType: 'Procedure', status, code, subject, asserter: subject };
  }
  return {
    resourceType: 'MedicationStatement',
    status: stance === 'NEGATED' ? 'not-taken' : 'unknown',
    medicationCodeableConcept: code,
    subject,
    dateAsserted: date,
    informationSource: subject,
    dosage: unlessEmpty(dosagesOf(qualifiers)),
  };
}

export const outcomeObservation = (report: Report, outcome: string, focus: Reference[]): Observation => ({
  ...observed(report),
  category: [coded(hl7Code('observation-category', 'therapy'))],
  code: { ...coded(ownCode('observation', 'treatment-outcome')), text: 'treatment outcome' },
  focus,
  valueCodeableConcept: coded(ownCode('outcome', outcome)),
});

export const adverseEvent = (report: Report, { predicate, object }: Relation, suspect: Reference): AdverseEvent => ({
  resourceType: 'AdverseEvent',
  actuality: 'actual',
  category: [coded(ownCode('predicate', predicate))],
  event: codeableConcept(report.settings, object),
  subject: report.patient,
  recordedDate: report.date,
  recorder: report.patient,
  suspectEntity: [{ instance: suspect }],
});

export const familyHistory = (report: Report, role: string, conditions: ConceptRef[]): FamilyMemberHistory => ({
  resourceType: 'FamilyMemberHistory',
  status: 'partial',
  patient: report.patient,
  date: report.date,
  relationship: coded(hl7Code('v3-RoleCode', role)),
  condition: conditions.map((concept) => ({ code: codeableConcept(report.settings, concept) })),
});

import { createHash } from 'node:crypto';
import type { Bundle, BundleEntry, FhirResource, Meta, Reference } from 'fhir/r4';
import type { ExportDocument } from '../export-document.ts';
import { documentIri, iriPart } from '../iris.ts';
import type { ExportSettings, Writer } from '../writer.ts';
import { coded, fhirString, hl7Code, ownCode } from './codes.ts';
import { familyConditions, ownFindings, ownRelations } from './findings.ts';
import { adverseEvent, familyHistory, findingResource, outcomeObservation } from './resources.ts';
import type { FindingResource, Report } from './resources.ts';

const MARKS: Meta = {
  security: [{ ...hl7Code('v3-ObservationValue', 'PATRPT'), display: 'patient reported' }],
  tag: [ownCode('tag', 'patient-reported'), ownCode('tag', 'machine-extracted')],
};

const URL_NAMESPACE = Buffer.from('6ba7b8119dad11d180b400c04fd430c8', 'hex');

/** Version 5, so that the same thing has the same id in every export. */
function uuidOf(iri: string): string {
  const bytes = createHash('sha1').update(URL_NAMESPACE).update(iri).digest();
  bytes[6] = (bytes[6]! & 0x0f) | 0x50;
  bytes[8] = (bytes[8]! & 0x3f) | 0x80;
  return bytes.toString('hex', 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** Adds a resource under a name that is unique in its document. */
type Add = (name: string, resource: FhirResource) => Reference;

function addClinicalResources(document: ExportDocument, report: Report, add: Add): void {
  const present = new Map<string, { resource: FindingResource; reference: Reference }>();
  for (const finding of ownFindings(document)) {
    const resource = findingResource(report, finding);
    const reference = resource && add(`finding ${finding.concept.id}`, resource);
    if (reference && finding.stance === 'ASSERTED') present.set(finding.concept.id, { resource, reference });
  }

  for (const relation of ownRelations(document)) {
    const { subject, subjectMention, predicate, object, outcome } = relation;
    const [agent, target] = [present.get(subject.id), present.get(object.id)];
    if (!agent || !target) continue;
    const name = `${subject.id} ${predicate} ${object.id}`;
    const { resource } = agent;
    const intervention = resource.resourceType === 'MedicationStatement' || resource.resourceType === 'Procedure';
    const isReason = target.resource.resourceType === 'Condition' || target.resource.resourceType === 'Observation';

    if (intervention && isReason && (predicate === 'TREATS' || predicate === 'PREVENTS'))
      (resource.reasonReference ??= []).push(target.reference);
    if (predicate === 'FOLLOWED_BY' && intervention) resource.status = 'stopped';
    if (outcome) add(name, outcomeObservation(report, outcome, [agent.reference, target.reference]));
    if (subjectMention.type === 'TREATMENT' && relation.category === 'CAUSAL')
      add(name, adverseEvent(report, relation, intervention ? agent.reference : { display: fhirString(subject.name) }));
  }

  for (const [role, conditions] of familyConditions(document))
    add(`relative ${role}`, familyHistory(report, role, conditions));
}

export function bundleOf(document: ExportDocument, settings: ExportSettings): Bundle {
  const { baseIri, requestedAt } = settings;
  const iri = documentIri(baseIri, document.id);
  const entries = new Map<string, BundleEntry>();
  function addAt(resourceIri: string, resource: FhirResource): Reference {
    const id = uuidOf(resourceIri);
    entries.set(id, { fullUrl: `urn:uuid:${id}`, resource: Object.assign(resource, { id, meta: MARKS }) });
    return { reference: `urn:uuid:${id}` };
  }

  const author = fhirString(document.author);
  const patient = addAt(author ? `${baseIri}author:${iriPart(document.author!)}` : `${iri}:author`, {
    resourceType: 'Patient',
    identifier: author ? [{ system: `${baseIri}author`, value: author }] : undefined,
  });
  const target = new Map([[patient.reference, patient]]);
  addClinicalResources(document, { settings, patient, date: document.date ?? undefined }, (name, resource) => {
    const reference = addAt(`${iri} ${name}`, resource);
    target.set(reference.reference, reference);
    return reference;
  });

  const identifier = { system: `${baseIri}document`, value: fhirString(document.id) };
  const role = (code: string) => coded(hl7Code('provenance-participant-type', code));
  addAt(`${iri}:provenance`, {
    resourceType: 'Provenance',
    target: [...target.values()],
    recorded: requestedAt,
    agent: [
      { type: role('informant'), who: patient },
      { type: role('assembler'), who: { type: 'Device', display: `Anamnesis ${document.modelVersion}` } },
    ],
    entity: [{ role: 'source', what: { identifier, display: fhirString(document.source) } }],
  });
  return {
    ...{ resourceType: 'Bundle', id: uuidOf(iri), meta: MARKS, identifier },
    ...{ type: 'collection', timestamp: requestedAt, entry: [...entries.values()] },
  };
}

/** A document's bundle a line, as in FHIR's bulk data. */
export const writeFhir: Writer = async function* (documents, settings) {
  for await (const document of documents) yield [0, `${JSON.stringify(bundleOf(document, settings))}\n`];
};

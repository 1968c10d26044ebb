import { conceptIri, iriPart } from '../export/iris.ts';
import { tsvRow } from '../export/tables/rows.ts';
import { iriOfId, isWebAddress } from './ids.ts';
import type { Mapping } from './layers/own-terms.ts';

const COLUMNS = [
  ...['subject_id', 'subject_label', 'predicate_id', 'predicate_modifier', 'object_id', 'object_label'],
  ...['mapping_justification', 'confidence', 'reviewer_label', 'comment'],
];

export interface MappingSet {
  readonly iri: string;
  readonly mappings: readonly Mapping[];
  readonly oboPrefixes: ReadonlySet<string>;
  nameOf(id: string): string | undefined;
}

/** SSSOM/TSV 1.0. A rejected mapping is negated, and one that waits for a person claims only a close match. */
export function mappingsAsSssom({ iri, mappings, oboPrefixes, nameOf }: MappingSet): string {
  const prefixes = new Map<string, string>();

  function curieOf(id: string): string {
    if (isWebAddress(id)) {
      const whole = conceptIri(id, 'OBO');
      const namespace = whole.slice(0, Math.max(whole.lastIndexOf('#'), whole.lastIndexOf('/')) + 1);
      if (!prefixes.has(namespace)) prefixes.set(namespace, `ns${prefixes.size + 1}`);
      return `${prefixes.get(namespace)}:${whole.slice(namespace.length)}`;
    }
    const [prefix = '', ...code] = id.split(':');
    const namespace = iriOfId(`${prefix}:`, oboPrefixes);
    if (!prefixes.has(namespace))
      prefixes.set(namespace, /^[A-Za-z_][\w.-]*$/.test(prefix) ? prefix : `ns${prefixes.size + 1}`);
    return `${prefixes.get(namespace)}:${iriPart(code.join(':'))}`;
  }

  const rows = mappings.map(({ subjectId, objectId, status, confidence, reviewer }) =>
    tsvRow([
      ...[curieOf(subjectId), nameOf(subjectId)],
      ...[status === 'PENDING' ? 'skos:closeMatch' : 'skos:exactMatch', status === 'REJECTED' ? 'Not' : ''],
      ...[curieOf(objectId), nameOf(objectId)],
      ...(reviewer ? ['semapv:ManualMappingCuration', 1] : ['semapv:CompositeMatching', confidence]),
      ...[reviewer, status === 'PENDING' ? 'Waits for review' : ''],
    ]),
  );
  const header = [
    `curie_map:${prefixes.size === 0 ? ' {}' : ''}`,
    ...Array.from(prefixes, ([namespace, prefix]) => `  ${JSON.stringify(prefix)}: ${JSON.stringify(namespace)}`),
    `mapping_set_id: ${JSON.stringify(iri)}`,
    'license: https://w3id.org/sssom/license/unspecified',
    'mapping_tool: Anamnesis',
  ];
  return header.map((line) => `#${line}\n`).join('') + tsvRow(COLUMNS) + rows.join('');
}

import type { MentionType } from '../../domain/concept.ts';
import { badInput } from '../../import/row.ts';
import { reachable } from '../../terminology/hierarchy.ts';
import { groupBy } from '../../terminology/lists.ts';
import { allOf, type Expression, some } from '../axioms.ts';
import type { FileKind } from '../source-files.ts';
import { type Draft, type DraftConcept, malformed, type ReadSettings } from './draft.ts';
import { eachLine, reading, type SourceFile } from './source-file.ts';

const idOf = (sctid: string) => `SNOMEDCT:${sctid}`;

const [IS_A, ROLE_GROUP, ATTRIBUTE] = ['116680003', '609096000', '410662002'];
const [DEFINED, FULL_NAME, DEFINITION] = ['900000000000073002', '900000000000003001', '900000000000550004'];
/** Such a relationship is no part of a concept's definition. */
const ADDITIONAL = '900000000000227009';

/** By the semantic tag that ends a fully specified name. Other concepts, such as body structures, are never mentions. */
const TYPES = new Map<string, MentionType>([
  ['disorder', 'DISEASE'],
  ['finding', 'SYMPTOM'],
  ['event', 'FACTOR'],
  ...['procedure', 'regime/therapy', 'substance', 'product', 'medicinal product', 'medicinal product form']
    .concat('clinical drug')
    .map((tag) => [tag, 'TREATMENT'] as const),
]);
/** Evaluation, diagnostic and imaging procedures are tests, and dietary substances are factors. */
const NARROWER_TYPES = {
  '386053000': 'TEST',
  '103693007': 'TEST',
  '363679005': 'TEST',
  '762766007': 'FACTOR',
} as const;

const COLUMNS: Partial<Record<FileKind, string>> = {
  'rf2-concepts': 'definitionStatusId',
  'rf2-descriptions': 'conceptId languageCode typeId term caseSignificanceId',
  'rf2-relationships': 'sourceId destinationId relationshipGroup typeId characteristicTypeId modifierId',
  'rf2-values': 'sourceId value relationshipGroup typeId characteristicTypeId modifierId',
};

function eachRow(file: SourceFile, encoding: string | undefined, visit: (cells: string[], place: string) => void) {
  const header = `id effectiveTime active moduleId ${COLUMNS[file.kind]}`.split(' ');
  let hasHeader = false;
  return reading(file, () =>
    eachLine(file, encoding, (line, place) => {
      if (line.startsWith('#')) return;
      const cells = line.split('\t');
      if (!hasHeader) {
        hasHeader = header.every((name, at) => name === cells[at]?.trim());
        if (!hasHeader) throw malformed(place, `Expected the columns ${header.join(', ')}, with tabs between them.`);
      } else if (cells.length !== header.length)
        throw malformed(place, `Expected ${header.length} cells and found ${cells.length}.`);
      else if (!/^\d+$/.test(cells[0]!) || !/^[01]$/.test(cells[2]!))
        throw malformed(place, 'An id must be digits, and "active" 0 or 1.');
      else visit(cells, place);
    }),
  );
}

/** The Snapshot files of a SNOMED CT release, with those of any extensions. Definitions are the inferred ones. */
export async function readRf2(files: readonly SourceFile[], draft: Draft, settings: ReadSettings): Promise<void> {
  const { language, encoding } = settings;

  /** An extension's row replaces an older one with its id. Only the ids of the smaller files are held. */
  async function eachActive(kind: FileKind, visit: (cells: string[], place: string) => void): Promise<void> {
    const ofKind = files.filter((file) => file.kind === kind).sort((a, b) => b.size - a.size);
    if (ofKind.length === 0 && kind !== 'rf2-values')
      throw badInput(`The release has no Snapshot file of ${kind.slice('rf2-'.length)}.`);
    const latest = new Map<string, number>();
    for (const file of ofKind.slice(1))
      await eachRow(file, encoding, ([id, time]) => latest.set(id!, Math.max(Number(time), latest.get(id!) ?? 0)));
    for (const file of ofKind)
      await eachRow(file, encoding, (cells, place) => {
        const newest = latest.size > 0 ? latest.get(cells[0]!) : undefined;
        if (newest !== undefined && Number(cells[1]) < newest) return;
        if (newest !== undefined) latest.set(cells[0]!, Infinity);
        if (cells[2] === '1') visit(cells, place);
      });
  }
  const find = (sctid: string | undefined) => draft.concepts.get(idOf(sctid!));

  const defined = new Set<DraftConcept>();
  await eachActive('rf2-concepts', ([id, , , , status], place) => {
    const concept = draft.concept(idOf(id!), place);
    if (status === DEFINED) defined.add(concept);
  });
  // Numbers, such as a drug's strength, are left out, and a definition without them is not sufficient.
  await eachActive('rf2-values', (cells) => {
    defined.delete(find(cells[4])!);
    draft.skippedAxioms++;
  });

  await eachActive('rf2-descriptions', ([, , , , conceptId, languageCode, typeId, term = '']) => {
    const concept = find(conceptId);
    if (!concept || (languageCode !== language && typeId !== FULL_NAME)) return;
    if (typeId === DEFINITION) return draft.describe(concept, term);
    if (typeId !== FULL_NAME) return draft.add(concept, 'synonyms', term);
    const tagAt = term.endsWith(')') ? term.lastIndexOf(' (') : -1;
    const type = TYPES.get(term.slice(tagAt + 2, -1));
    if (type) draft.addType(concept, type);
    if (languageCode === language) draft.addName(concept, tagAt > 0 ? term.slice(0, tagAt) : term);
  });

  // For each concept, its attributes as group, property and value, one after the other.
  const attributes = new Map<DraftConcept, string[]>();
  await eachActive('rf2-relationships', ([, , , , sourceId, destinationId, group, typeId, characteristic]) => {
    const [source, destination] = [find(sourceId), find(destinationId)];
    if (!source || !destination || characteristic === ADDITIONAL) return;
    if (typeId === IS_A) return draft.add(source, 'parentIds', destination.id);
    const attribute = [String(Number(group)), find(typeId)?.id ?? idOf(typeId!), destination.id];
    attributes.set(source, attributes.get(source)?.concat(attribute) ?? attribute);
  });

  const children = groupBy(draft.concepts.values(), ({ parentIds }) => parentIds);
  const below = (sctid: string) =>
    find(sctid) ? reachable(find(sctid)!, ({ id }) => children.get(id) ?? []) : new Set<DraftConcept>();
  for (const [root, type] of Object.entries(NARROWER_TYPES)) for (const concept of below(root)) concept.types = [type];
  for (const { id, parentIds } of below(ATTRIBUTE))
    for (const parent of parentIds) if (parent !== idOf(ATTRIBUTE)) draft.addAxiom(['SubObjectPropertyOf', id, parent]);

  for (const concept of draft.concepts.values()) {
    concept.name ||= concept.synonyms[0] ?? concept.id;
    const parts = restrictionsOf(attributes.get(concept) ?? []);
    const isDefined = defined.has(concept) && parts.length + concept.parentIds.length > 1;
    if (isDefined) draft.addAxiom(['EquivalentClasses', concept.id, allOf([...concept.parentIds, ...parts])]);
    else if (parts.length > 0) draft.addAxiom(['SubClassOf', concept.id, allOf(parts)]);
  }
}

function restrictionsOf(attributes: readonly string[]): Expression[] {
  const starts = Array.from({ length: attributes.length / 3 }, (_, index) => 3 * index);
  return [...groupBy(starts, (at) => [attributes[at]!])].flatMap(([group, members]) => {
    const links = members.map((at) => some(attributes[at + 1]!, attributes[at + 2]!));
    return group === '0' ? links : [some(idOf(ROLE_GROUP), allOf(links))];
  });
}

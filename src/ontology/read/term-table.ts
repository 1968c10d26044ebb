import { MENTION_TYPES } from '../../domain/concept.ts';
import { foldName } from '../../import/columns.ts';
import { readDelimited } from '../../import/delimited.ts';
import type { ReadOptions } from '../../import/options.ts';
import { badInput } from '../../import/row.ts';
import { decode } from '../../import/streams.ts';
import { readHeaderNames, readTables } from '../../import/table.ts';
import { readXlsx } from '../../import/xlsx.ts';
import { keyOf } from '../../terminology/term-key.ts';
import { toId } from '../ids.ts';
import { type Draft, malformed, MAX_NAME_LENGTH, type ReadSettings } from './draft.ts';
import type { SourceFile } from './source-file.ts';

/** What each column may be called. */
const COLUMNS = {
  name: ['name', 'term', 'label', 'preferred term', 'preferred name'],
  id: ['id', 'code'],
  type: ['type'],
  synonyms: ['synonyms', 'synonym'],
  parents: ['parents', 'parent'],
  codes: ['codes', 'xrefs'],
  description: ['description', 'definition'],
} as const;

const NO_VARIANTS = new Map<string, string>();
const listOf = (cell: string) => cell.split(/[|;\n]/).flatMap((it) => it.trim() || []);

/** A CSV, TSV or workbook with a concept a row. Rows with one id are one concept, whose first name is its name. */
export async function readTermTable(file: SourceFile, draft: Draft, { name, encoding }: ReadSettings): Promise<void> {
  const open = (options: ReadOptions) =>
    file.kind === 'xlsx' ? readXlsx(file.bytes(), options) : readDelimited(decode(file.bytes(), encoding), options);
  const optionsFor = (text: string, others: readonly string[]): ReadOptions => ({
    columns: { text, id: false, title: false, date: false, author: false, source: false },
    metadata: others,
  });

  async function findColumns() {
    const all = Object.values(COLUMNS).flat();
    for (const text of COLUMNS.name) {
      const present = (await readHeaderNames(open(optionsFor(text, all)), optionsFor(text, all))).map(foldName);
      if (present.includes(text)) return optionsFor(text, [...new Set(all.filter((it) => present.includes(it)))]);
    }
    throw badInput(`No column is named ${COLUMNS.name.join(', ')}. The first row must name the columns.`);
  }

  const prefix = name.toUpperCase();
  const idOf = (written: string) => (written.includes(':') ? toId(written) : `${prefix}:${written}`);
  const slugOf = (text: string) => keyOf(text, NO_VARIANTS).replaceAll(' ', '-').slice(0, 200);
  const idsByName = new Map<string, string>();
  const afterwards: (() => void)[] = [];

  draft.referencesAreCodes = true;
  const options = await findColumns();
  for await (const row of readTables(open(options), options)) {
    const { place } = row;
    if ('problem' in row) throw malformed(place, row.problem);
    const cells = (column: keyof typeof COLUMNS) => COLUMNS[column].flatMap((it) => (row.fields[it] as string) || []);
    const [text = '', ...otherNames] = cells('name');
    if (!slugOf(text) || text.length > MAX_NAME_LENGTH)
      throw malformed(place, `A term has a letter or a digit, and at most ${MAX_NAME_LENGTH} characters.`);
    const [id = slugOf(text), ...codes] = cells('id');
    const concept = draft.concept(idOf(id), place);
    for (const it of [text, ...otherNames, ...cells('synonyms').flatMap(listOf)]) draft.addName(concept, it);
    for (const it of [...codes, ...cells('codes').flatMap(listOf)]) draft.add(concept, 'references', idOf(it));
    for (const it of cells('description')) draft.describe(concept, it);
    for (const written of cells('type').flatMap(listOf)) {
      const type = MENTION_TYPES.find((it) => it === written.toUpperCase());
      if (!type) throw malformed(place, `The type must be one of ${MENTION_TYPES.join(', ').toLowerCase()}.`);
      draft.addType(concept, type);
    }
    if (!idsByName.has(slugOf(text))) idsByName.set(slugOf(text), concept.id);
    for (const written of cells('parents').flatMap(listOf))
      afterwards.push(() => {
        const parentId = draft.concepts.get(idOf(written))?.id ?? idsByName.get(slugOf(written)) ?? idOf(written);
        draft.add(concept, 'parentIds', parentId);
        if (!draft.requiredParents.has(parentId)) draft.requiredParents.set(parentId, `${file.name}: ${place}`);
      });
  }
  for (const finish of afterwards) finish();
}

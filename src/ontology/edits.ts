import type { MentionType } from '../domain/concept.ts';
import { AnamnesisError } from '../domain/errors.ts';
import type { Table } from '../graph/table.ts';
import { badInput } from '../import/row.ts';
import { keyOf } from '../terminology/term-key.ts';
import { LONGEST_MATCH } from '../terminology/matcher.ts';
import type { LayeredTerminology } from './layers/layered.ts';
import { OWN_PREFIX, type TermEdit } from './layers/own-terms.ts';
import { checkRoom, editKey, MAX_ENTRIES, publishChange } from './store.ts';

const MAX_TERM_LENGTH = 200;

export interface Editor {
  readonly table: Table;
  readonly tenant: string;
  readonly terminology: LayeredTerminology;
}

export interface Meaning {
  readonly conceptId?: string | null | undefined;
  readonly type?: MentionType | undefined;
  readonly parentId?: string | null | undefined;
}

/** Spellings that the matcher takes for one term have one key, and so one edit. */
function readTerm({ terminology }: Editor, written: string) {
  const text = written.length > MAX_TERM_LENGTH ? '' : written.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();
  const key = keyOf(text, terminology.shipped.tables.variants);
  if (!key || key.split(' ').length > LONGEST_MATCH)
    throw badInput(`A term is 1 to ${LONGEST_MATCH} words and at most ${MAX_TERM_LENGTH} characters.`);
  return { text, key };
}

function findConcept({ terminology }: Editor, id: string) {
  const concept = terminology.concept(id);
  if (concept) return concept;
  throw new AnamnesisError('NOT_FOUND', 'The terminology has no concept with this id.');
}

async function save(editor: Editor, key: string, edit: TermEdit): Promise<TermEdit> {
  const { table, tenant, terminology } = editor;
  const isNew = !(await table.get(editKey(tenant, key)));
  checkRoom(terminology.own.edits.length + Number(isNew), MAX_ENTRIES, 'edited terms: import a table of them');
  await table.put({ ...editKey(tenant, key), edit });
  await publishChange(table, tenant);
  return edit;
}

/** Makes a term name a known concept or, without one, a new concept of that name. It replaces any earlier edit. */
export function defineTerm(editor: Editor, written: string, { conceptId, type, parentId }: Meaning): Promise<TermEdit> {
  const { text, key } = readTerm(editor, written);
  if (conceptId && parentId) throw badInput('A parent is for a new concept. Give a concept or a parent, not both.');
  const known = conceptId ? findConcept(editor, conceptId) : undefined;
  const parent = parentId ? findConcept(editor, parentId) : undefined;
  const chosenType = type ?? (known ?? parent)?.types[0];
  if (!chosenType) throw badInput('Give the term a type, such as SYMPTOM.');
  const id = known?.id ?? OWN_PREFIX + key.replaceAll(' ', '-');
  const { name, parentIds } = known ?? { name: text, parentIds: parent ? [parent.id] : [] };
  const concept = id.startsWith(OWN_PREFIX) ? { name, parentIds } : undefined;
  return save(editor, key, { text, meaning: { conceptId: id, type: chosenType, concept } });
}

export function hideTerm(editor: Editor, written: string): Promise<TermEdit> {
  const { text, key } = readTerm(editor, written);
  return save(editor, key, { text });
}

/** Answers whether the term had an edit. */
export async function resetTerm(editor: Editor, written: string): Promise<boolean> {
  const { table, tenant } = editor;
  const key = editKey(tenant, readTerm(editor, written).key);
  const wasEdited = Boolean(await table.get(key));
  await table.deleteMany([key]);
  await publishChange(table, tenant);
  return wasEdited;
}

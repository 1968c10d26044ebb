import { createHash } from 'node:crypto';
import { AnamnesisError } from '../../domain/errors.ts';
import { packSections } from '../file/packed-file.ts';
import { packStrings } from '../file/string-table.ts';
import type { Summary } from '../file/tables.ts';
import { byText } from '../lists.ts';
import type { ConceptRecord, TerminologyRecords } from '../records.ts';
import { foldWord } from '../term-key.ts';
import { conceptSections, type RowOf } from './concept-sections.ts';
import { fileTerms, termsOfConcepts } from './filed-terms.ts';
import { termSections } from './term-sections.ts';
import { vectorSections } from './vector-sections.ts';

const NO_VECTORS = { words: [], dimensions: 0, values: new Int8Array() };

const withoutPlurals = (words: ReadonlySet<string>) =>
  [...words]
    .filter((word) => !(word.length > 4 && word.endsWith('s') && !word.endsWith('ss') && words.has(word.slice(0, -1))))
    .sort(byText);

function numberRows(concepts: readonly ConceptRecord[]): RowOf {
  const rows = new Map<string, number>();
  for (const { id } of concepts) {
    if (rows.has(id)) throw new AnamnesisError('BAD_USER_INPUT', `Two concepts have the id ${id}.`);
    rows.set(id, rows.size);
  }
  return (id) => {
    const row = rows.get(id);
    if (row === undefined) throw new AnamnesisError('BAD_USER_INPUT', `No concept has the id ${id}.`);
    return row;
  };
}

/** The file that `openTerminology` reads. The same records always give the same bytes, and so the same version. */
export function compileTerminology(records: TerminologyRecords): Buffer {
  const { shortForms = [], variants = new Map<string, string>(), ordinaryWords = [], vectors = NO_VECTORS } = records;
  const concepts = records.concepts.toSorted((a, b) => byText(a.id, b.id));
  const rowOf = numberRows(concepts);
  for (const { sense } of shortForms) if (sense) rowOf(sense.conceptId);
  const filed = fileTerms(records.terms ?? termsOfConcepts(concepts), variants);

  const sections = {
    ...conceptSections(concepts, rowOf),
    ...termSections(filed, rowOf),
    ...vectorSections(concepts, filed, vectors),
    ordinaryWords: packStrings(withoutPlurals(new Set(ordinaryWords.map(foldWord))), { indexed: true }),
  };
  const settings = { variants: [...variants], shortForms, dimensions: vectors.dimensions };
  const digest = createHash('sha256').update(JSON.stringify(settings));
  for (const bytes of Object.values(sections)) digest.update(bytes);
  const summary: Summary = { version: digest.digest('hex').slice(0, 12), ...settings };
  return packSections({ summary: Buffer.from(JSON.stringify(summary)), ...sections });
}

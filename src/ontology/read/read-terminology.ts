import { badInput } from '../../import/row.ts';
import { type FileKind, unknownFormat } from '../source-files.ts';
import { Draft, type ReadSettings } from './draft.ts';
import { readOboGraphs } from './obo-graphs.ts';
import { readObo } from './obo.ts';
import { readRdf } from './rdf.ts';
import { readRf2 } from './rf2.ts';
import { readRrf } from './rrf.ts';
import { reading, type SourceFile, type StoredFile, withSourceFiles } from './source-file.ts';
import { readTermTable } from './term-table.ts';

const READERS: Partial<Record<FileKind, (file: SourceFile, draft: Draft, settings: ReadSettings) => Promise<void>>> = {
  obo: readObo,
  obographs: readOboGraphs,
  rdf: readRdf,
  delimited: readTermTable,
  xlsx: readTermTable,
};

/** Formats list things in different orders, and the result must not depend on the format. */
function tidy(draft: Draft): void {
  const sorted = (list: readonly string[], without = '') =>
    list.length > 1 || list[0] === without ? list.filter((it) => it !== without).sort() : list;
  for (const concept of draft.concepts.values()) {
    // A class with no name is a reference to another ontology's.
    if (!concept.name) draft.concepts.delete(concept.id);
    concept.synonyms = sorted(concept.synonyms, concept.name);
    for (const list of ['looseSynonyms', 'references', 'parentIds'] as const) concept[list] = sorted(concept[list]);
  }
}

/** All that the files say, or an error that names the file and the line. */
export function readTerminology(stored: readonly StoredFile[], settings: ReadSettings): Promise<Draft> {
  return withSourceFiles(stored, async (files) => {
    const draft = new Draft();
    if (files.length === 0) throw unknownFormat();
    const [rf2, rrf] = ['rf2-', 'mr'].map((start) => files.filter(({ kind }) => kind.startsWith(start)));
    if (rf2!.length > 0) await readRf2(rf2!, draft, settings);
    if (rrf!.length > 0) await readRrf(rrf!, draft, settings);
    for (const file of files) await reading(file, async () => READERS[file.kind]?.(file, draft, settings));
    tidy(draft);
    if (draft.concepts.size > 0) return draft;
    throw badInput(`No concept with a name in the language "${settings.language}" was found.`);
  });
}

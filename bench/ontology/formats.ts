// Reads one ontology from several files, each in another format, and fails unless all give the same concepts.
// Usage: tsx bench/ontology/formats.ts symp.obo symp.owl symp.json   (each may be gzipped)
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Draft } from '../../src/ontology/read/draft.ts';
import { readTerminology } from '../../src/ontology/read/read-terminology.ts';

let first: Draft | undefined;
for (const path of process.argv.slice(2)) {
  const draft = await readTerminology([{ name: path, path }], { name: 'sample', language: 'en' });
  const other = (first ??= draft);
  const ids = new Set([...other.concepts.keys(), ...draft.concepts.keys()]);
  const different = [...ids].filter((id) => !isDeepStrictEqual(draft.concepts.get(id), other.concepts.get(id)));
  const hasSameAxioms = isDeepStrictEqual(draft.axioms.toSorted(), other.axioms.toSorted());
  console.log(`${basename(path)}: ${draft.concepts.size} concepts, ${different.length} unlike the first file's`);
  for (const id of different.slice(0, 3)) console.log(other.concepts.get(id), draft.concepts.get(id));
  if (different.length > 0 || !hasSameAxioms) process.exitCode = 1;
}

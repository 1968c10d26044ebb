import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MentionType } from '../../../src/domain/concept.ts';
import type { Entry } from './entry.ts';

// A descriptor takes the type of the first branch that holds it, and is left out if none does.
const BRANCHES: readonly (readonly [RegExp, MentionType, 'clinical'?])[] = [
  [/^F03/, 'DISEASE', 'clinical'],
  [/^(C23\.888|C10\.597|F01\.145\.126|F01\.700)\./, 'SYMPTOM', 'clinical'],
  [/^C(?!23|22)/, 'DISEASE', 'clinical'],
  [/^C/, 'DISEASE'],
  [/^(E02|E04|F04\.754|D27\.505\.954|D27\.505\.696|D20\.215\.894)\./, 'TREATMENT', 'clinical'],
  [/^E01\.370\./, 'TEST', 'clinical'],
  [/^(E01|F04\.711)/, 'TEST'],
  [/^(J02|G07\.203\.300)/, 'FACTOR'],
  [/^(D(?!05|08|12\.776)|E0[2-467]|F04\.754|G11\.427\.410|I03\.(350|450\.642))/, 'TREATMENT'],
  [/^(F01\.(470|658|145)|F02\.(463|830))/, 'SYMPTOM'],
  [/^(F0[12]|G07\.203|G08\.686|I01\.(198|880)|I03)/, 'FACTOR'],
];

const rowsOf = (folder: string, file: string) =>
  readFileSync(join(folder, file), 'utf8')
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split('\t'));

/** "Depressive Disorder, Major" as people say it. */
const uninverted = (name: string) => (/\d|, (and|or) /.test(name) ? name : name.split(', ').reverse().join(' '));

function entryOf(id: string, heading: string, terms: string, type: MentionType) {
  const synonyms = terms.split('|').filter((term) => term && !term.includes(', '));
  return { id: `MESH:${id}`, name: uninverted(heading), synonyms, type, sameAs: [], codes: [] };
}

interface Selection {
  /** Tells medicines from the other chemicals. */
  readonly isDrug: (name: string) => boolean;
  /** Picks from outside the branches above, and among the 320,000 supplementary records. */
  readonly isWanted: (id: string, name: string) => boolean;
}

export function readMesh(folder: string, { isDrug, isWanted }: Selection): Entry[] {
  const descriptors = rowsOf(folder, 'mesh_id_label_mappings.tsv');
  const idAt = new Map(
    descriptors.flatMap(([id, , , trees = '']) => trees.split('|').map((tree) => [tree, `MESH:${id}`])),
  );

  const main = descriptors.flatMap(([id = '', heading = '', terms = '', treeList = '']): Entry[] => {
    const trees = treeList.split('|');
    const isMedicine = treeList.startsWith('D') && isDrug(heading);
    const branch = BRANCHES.find(([pattern]) => trees.some((tree) => pattern.test(tree)));
    if (!branch && !isMedicine && !isWanted(`MESH:${id}`, uninverted(heading))) return [];
    const parentIds = trees.flatMap((tree) => idAt.get(tree.slice(0, -4)) ?? []);
    const type = isMedicine ? 'TREATMENT' : (branch?.[1] ?? 'TREATMENT');
    return [{ ...entryOf(id, heading, terms, type), isClinical: isMedicine || branch?.[2] === 'clinical', parentIds }];
  });

  const typeOf = new Map(main.map(({ id, type }) => [id, type]));
  const supplementary = rowsOf(folder, 'mesh_supp_id_label_mappings.tsv').flatMap(
    ([id = '', heading = '', terms = '', headings = '']): Entry[] => {
      if (!isDrug(heading) && !isWanted(`MESH:${id}`, uninverted(heading))) return [];
      const parentIds = headings.split(',').map((parent) => `MESH:${parent}`);
      const isDisease = parentIds.some((parent) => ['DISEASE', 'SYMPTOM'].includes(typeOf.get(parent) ?? ''));
      return [{ ...entryOf(id, heading, terms, isDisease ? 'DISEASE' : 'TREATMENT'), isClinical: true, parentIds }];
    },
  );
  return [...main, ...supplementary];
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reachable } from '../../../src/terminology/hierarchy.ts';
import type { Entry } from './entry.ts';

const PHENOTYPIC_ABNORMALITY = 'HP:0000118';

const valuesOf = (stanza: string, pattern: RegExp) => Array.from(stanza.matchAll(pattern), ([, value]) => value!);

/** HPO's abnormalities, without its modifiers ("Mild", "Left") and modes of inheritance. */
export function readHpo(folder: string): Entry[] {
  const entries = readFileSync(join(folder, 'hp.obo'), 'utf8')
    .split('\n\n')
    .filter((stanza) => stanza.startsWith('[Term]') && !stanza.includes('\nis_obsolete: true'))
    .map((stanza): Entry => ({
      id: valuesOf(stanza, /^id: (.+)/gm)[0]!,
      name: valuesOf(stanza, /^name: (.+)/gm)[0]!,
      synonyms: valuesOf(stanza, /^synonym: "(.+)" EXACT(?! obsolete)/gm),
      type: 'SYMPTOM',
      isClinical: true,
      parentIds: valuesOf(stanza, /^is_a: (\S+)/gm),
      sameAs: valuesOf(stanza, /^xref: (?:MSH|MESH):(\w+)/gm).map((code) => `MESH:${code}`),
      codes: [
        ...valuesOf(stanza, /^xref: SNOMEDCT_US:(\d+)/gm).map((code) => ({ system: 'SNOMEDCT', code })),
        ...valuesOf(stanza, /^xref: UMLS:(C\d+)/gm).map((code) => ({ system: 'UMLS', code })),
      ],
    }));
  const parents = new Map(entries.map(({ id, parentIds }) => [id, parentIds]));
  return entries.filter(({ id }) => reachable(id, (child) => parents.get(child) ?? []).has(PHENOTYPIC_ABNORMALITY));
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Entry } from './entry.ts';

interface MondoTerm {
  readonly id: string;
  readonly name: string;
  readonly synonyms?: readonly string[];
  readonly relations?: { readonly is_a?: readonly string[] };
  readonly xrefs?: readonly { readonly namespace: string; readonly id: string }[];
}

const SYSTEMS = new Map([
  ['ICD10CM', 'ICD10CM'],
  ['SCTID', 'SNOMEDCT'],
  ['UMLS', 'UMLS'],
]);

export function readMondo(folder: string): Entry[] {
  const terms: MondoTerm[] = JSON.parse(readFileSync(join(folder, 'mondo.json'), 'utf8'));
  return terms
    .filter(({ id, name }) => /^\d{7}$/.test(id) && !name.startsWith('obsolete'))
    .map(({ id, name, synonyms = [], relations, xrefs = [] }) => ({
      id: `MONDO:${id}`,
      name,
      synonyms: synonyms.filter((synonym) => !/, |\(|susceptibility/.test(synonym)),
      type: 'DISEASE',
      isClinical: true,
      parentIds: (relations?.is_a ?? []).map((parent) => `MONDO:${parent}`),
      sameAs: xrefs.filter(({ namespace }) => /^(MESH|HP)$/.test(namespace)).map((xref) => `${xref.namespace}:${xref.id}`),
      codes: xrefs.flatMap(({ namespace, id: code }) => (SYSTEMS.has(namespace) ? [{ system: SYSTEMS.get(namespace)!, code }] : [])),
    }));
}

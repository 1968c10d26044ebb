import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reachable } from '../../../src/terminology/hierarchy.ts';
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

// MONDO files here whatever has a gene of susceptibility, anxiety and OCD included.
const HEREDITARY_DISEASE = '0003847';
const DISEASE_CHARACTERISTIC = '0021125';

export function readMondo(folder: string): Entry[] {
  const terms: MondoTerm[] = JSON.parse(readFileSync(join(folder, 'mondo.json'), 'utf8'));
  const parents = new Map(terms.map(({ id, relations }) => [id, relations?.is_a ?? []]));
  const isModifier = (id: string) =>
    id === DISEASE_CHARACTERISTIC || reachable(id, (child) => parents.get(child) ?? []).has(DISEASE_CHARACTERISTIC);
  return terms
    .filter(({ id, name }) => /^\d{7}$/.test(id) && !name.startsWith('obsolete') && !isModifier(id))
    .map(({ id, name, synonyms = [], relations, xrefs = [] }) => ({
      id: `MONDO:${id}`,
      name,
      synonyms: synonyms.filter((synonym) => !/, |\(|susceptibility/.test(synonym)),
      type: 'DISEASE',
      isClinical: true,
      parentIds: (relations?.is_a ?? [])
        .filter((parent) => parent !== HEREDITARY_DISEASE || relations?.is_a?.length === 1)
        .map((parent) => `MONDO:${parent}`),
      sameAs: xrefs
        .filter(({ namespace }) => /^(MESH|HP)$/.test(namespace))
        .map((xref) => `${xref.namespace}:${xref.id}`),
      codes: xrefs.flatMap(({ namespace, id: code }) =>
        SYSTEMS.has(namespace) && !code.includes('-') ? [{ system: SYSTEMS.get(namespace)!, code }] : [],
      ),
    }));
}

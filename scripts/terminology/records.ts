import type { LabelledPost } from '../../src/domain/labelled-post.ts';
import { withoutDrugForm } from '../../src/terminology/drug-forms.ts';
import {
  canName,
  type ConceptRecord,
  type TermRecord,
  type TerminologyRecords,
} from '../../src/terminology/records.ts';
import { keyOf as keyWith, looksLikeAcronym } from '../../src/terminology/term-key.ts';
import { draftConcepts } from './concepts.ts';
import { listedTerms } from './listed-terms.ts';
import { groupBy } from '../../src/terminology/lists.ts';
import { type KeyOf, mergeEntries } from './merge.ts';
import { learnFromPosts } from './learn.ts';
import { type Resolve, type Sighting, sightingsIn, unlabelledWords } from './mining.ts';
import type { OwnLayer } from './own-layer.ts';
import { readDrugNames } from './sources/drug-names.ts';
import { readEnglish } from './sources/english.ts';
import { readHpo } from './sources/hpo.ts';
import { readMesh } from './sources/mesh.ts';
import { readMondo } from './sources/mondo.ts';
import { readIcd10cm } from './sources/icd10cm.ts';
import { readWordNet } from './sources/wordnet.ts';
import { wordNetTerms } from './wordnet-terms.ts';

const EVERYDAY_LEVEL = 35;

function readSources(folder: string, layer: OwnLayer, keyOf: KeyOf) {
  const brands = readDrugNames(folder);
  const mondo = readMondo(folder);
  const drugs = new Set([...brands.keys()].map(keyOf));
  const referenced = new Set([...mondo, ...layer.concepts].flatMap(({ sameAs }) => sameAs));
  const ownNames = new Set(
    layer.concepts.flatMap(({ name, sameAs, parents }) => [name, ...sameAs, ...parents].map(keyOf)),
  );
  const mesh = readMesh(folder, {
    isDrug: (name) => drugs.has(withoutDrugForm(keyOf(name))) || drugs.has(keyOf(name)),
    isWanted: (id, name) => referenced.has(id) || ownNames.has(keyOf(name)),
  });
  return { brands, entries: [...mesh, ...mondo, ...readHpo(folder)] };
}

function shortFormsOf(layer: OwnLayer, termsByKey: ReadonlyMap<string, TermRecord[]>, keyOf: KeyOf) {
  return layer.shortForms.map(({ form, longForm, namesConcept, cues }) => {
    const term = termsByKey.get(keyOf(longForm))?.[0];
    if (namesConcept && !term) throw new Error(`The long form of ${form} names no concept.`);
    const sense = namesConcept ? { sense: { conceptId: term!.conceptId, type: term!.type } } : {};
    return { form, longForm, cues: cues.map(keyOf), ...sense };
  });
}

function finished(
  record: ConceptRecord,
  isOwn: boolean,
  terms: readonly TermRecord[],
  sightings: readonly Sighting[],
  keyOf: KeyOf,
): ConceptRecord {
  const texts = [...groupBy(terms, ({ text }) => [keyOf(text)])].filter(([key]) => key !== keyOf(record.name));
  const usualTypes = [...groupBy(sightings, ({ type }) => [type]).values()].filter(
    ({ length }) => length >= Math.max(2, sightings.length / 10),
  );
  return {
    ...record,
    types: [...new Set([...record.types, ...usualTypes.map(([first]) => first!.type)])],
    synonyms: texts.map(([, [term]]) => term!.text),
    frequency: sightings.length + Number(isOwn),
  };
}

/** Merges the sources with our own lists and with what the labelled posts add. */
export function buildRecords(sourceFolder: string, layer: OwnLayer, posts: readonly LabelledPost[]) {
  const { variants } = layer;
  const keys = new Map<string, string>();
  const keyOf: KeyOf = (text) => keys.get(text) ?? keys.set(text, keyWith(text, variants)).get(text)!;
  const english = readEnglish(sourceFolder);
  const wording = { keyOf, english };
  const wordNet = readWordNet(sourceFolder);
  const { brands, entries } = readSources(sourceFolder, layer, keyOf);
  const drafts = draftConcepts(mergeEntries(entries, layer.concepts, keyOf), readIcd10cm(sourceFolder), wording);
  const { own, names, synonyms, general } = listedTerms(drafts, brands, wording);
  const listed = [...own, ...names, ...synonyms, ...general];

  const termsByKey = groupBy(listed, ({ text }) => (looksLikeAcronym(text) ? [] : [keyOf(text)]));
  const seeds = drafts.flatMap(({ own }) => (own ? (termsByKey.get(keyOf(own.name))?.slice(0, 1) ?? []) : []));
  const fromWordNet = wordNetTerms(seeds, termsByKey, wordNet.synsets, wording);
  const shortForms = shortFormsOf(layer, termsByKey, keyOf);
  const shortFormsByKey = groupBy(shortForms, ({ form }) => [keyOf(form), keyOf(`${form}s`)]);
  const resolve: Resolve = (name, type) =>
    [keyOf(name), withoutDrugForm(keyOf(name))]
      .flatMap((key) => [
        ...(termsByKey.get(key) ?? []),
        ...(shortFormsByKey.get(key) ?? []).flatMap(({ sense }) => sense ?? []),
      ])
      .find((term) => canName(type, term.type))?.conceptId;

  const sightings = sightingsIn(posts, resolve, keyOf);
  const known = { concepts: drafts.map(({ record }) => record), own, listed, variants, shortForms: shortFormsByKey };
  const { mined, corrected } = learnFromPosts(posts, sightings, known, wording);
  const isAttested = ({ frequency = 0, use }: TermRecord) => frequency > 1 && use !== 'LINK_ONLY';
  // Where terms share a key, the earlier wins.
  const terms = [
    ...corrected(own),
    ...corrected(names),
    ...mined.filter(isAttested),
    ...corrected(synonyms),
    ...mined,
    ...corrected(general),
    ...corrected(fromWordNet),
  ];

  const shown = groupBy(
    [...own.filter(({ use }) => use === 'TERM'), ...names, ...synonyms, ...general, ...fromWordNet],
    ({ conceptId }) => [conceptId],
  );
  const sightingsOf = groupBy(sightings, ({ conceptId }) => (conceptId ? [conceptId] : []));
  const concepts = drafts.map(({ record, own }) =>
    finished(record, Boolean(own), shown.get(record.id) ?? [], sightingsOf.get(record.id) ?? [], keyOf),
  );
  const seen = new Set(sightings.map(({ key }) => key));
  const isInTerm = (word: string) =>
    seen.has(keyOf(word)) || termsByKey.has(keyOf(word)) || shortFormsByKey.has(keyOf(word));
  const ordinaryWords = [
    ...english.keys(),
    ...wordNet.properNames.filter((name) => !isInTerm(name)),
    ...unlabelledWords(posts, isInTerm),
  ];
  const records = { concepts, terms, shortForms, variants, ordinaryWords } satisfies TerminologyRecords;
  const everydayWords = [...english].filter(([, level]) => level <= EVERYDAY_LEVEL).map(([word]) => word);
  return { records, sightings, everydayWords };
}

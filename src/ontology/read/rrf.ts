import type { MentionType } from '../../domain/concept.ts';
import { badInput } from '../../import/row.ts';
import { curie } from '../ids.ts';
import type { FileKind } from '../source-files.ts';
import { type Draft, malformed, oneLine, type ReadSettings } from './draft.ts';
import { eachLine, reading, type SourceFile } from './source-file.ts';

/** The semantic types of the UMLS that a mention can have. Concepts of the others are left out. */
const SEMANTIC_TYPES: Readonly<Record<MentionType, string>> = {
  DISEASE: 'T019 T020 T037 T046 T047 T048 T049 T190 T191',
  SYMPTOM: 'T033 T184',
  TREATMENT: 'T061 T074 T121 T125 T127 T195 T200 T203',
  FACTOR: 'T055 T056 T131 T168',
  TEST: 'T059 T060',
};
const TYPE_OF = new Map(
  Object.entries(SEMANTIC_TYPES).flatMap(([type, ids]) => ids.split(' ').map((id) => [id, type as MentionType])),
);

const LANGUAGES: Readonly<Record<string, string>> = {
  ...{ en: 'ENG', es: 'SPA', fr: 'FRE', de: 'GER', it: 'ITA', nl: 'DUT', pt: 'POR', sv: 'SWE', pl: 'POL' },
  ...{ cs: 'CZE', da: 'DAN', fi: 'FIN', hu: 'HUN', no: 'NOR', ru: 'RUS', tr: 'TUR', ja: 'JPN', zh: 'CHI' },
};
const CODED_SOURCES = /^(MSH|SNOMEDCT_US|ICD10CM|RXNORM|HPO|NCI|MDR|LNC|ATC|DRUGBANK|OMIM)$/;
const CELLS: Partial<Record<FileKind, number>> = { mrconso: 18, mrsty: 6, mrdef: 8, mrrel: 16 };

/** The UMLS Metathesaurus in Rich Release Format. MRDEF and MRREL are optional. */
export async function readRrf(files: readonly SourceFile[], draft: Draft, settings: ReadSettings): Promise<void> {
  const language = LANGUAGES[settings.language];
  if (!language) throw badInput(`For the UMLS, the language must be one of ${Object.keys(LANGUAGES).join(', ')}.`);
  if (!['mrconso', 'mrsty'].every((kind) => files.some((file) => file.kind === kind)))
    throw badInput('The UMLS needs both MRCONSO.RRF and MRSTY.RRF.');

  async function eachRow(kind: FileKind, visit: (id: string, cells: string[], place: string) => void) {
    for (const file of files.filter((it) => it.kind === kind))
      await reading(file, () =>
        eachLine(file, settings.encoding, (line, place) => {
          const cells = line.split('|');
          if (cells.length <= CELLS[kind]! || !/^C\w+$/.test(cells[0]!))
            throw malformed(place, `Expected ${CELLS[kind]} cells that each end in |, the first a concept's CUI.`);
          visit(`UMLS:${cells[0]}`, cells, place);
        }),
      );
  }

  draft.referencesAreCodes = true;
  await eachRow('mrsty', (id, [, semanticType], place) => {
    const type = TYPE_OF.get(semanticType!);
    if (type) draft.addType(draft.concept(id, place), type);
  });
  await eachRow(
    'mrconso',
    (id, [, lat, ts, , stt, , isPreferred, , , , , source, , code = '', text = '', , suppress]) => {
      const concept = draft.concepts.get(id);
      if (!concept || lat !== language || suppress !== 'N') return;
      if (ts === 'P' && stt === 'PF' && isPreferred === 'Y' && !concept.name) concept.name = oneLine(text);
      else draft.add(concept, 'synonyms', text);
      if (CODED_SOURCES.test(source!) && code !== 'NOCODE')
        draft.add(concept, 'references', curie(source!, code.replace(/^HP:/, '')));
    },
  );
  await eachRow('mrdef', (id, cells) => draft.concepts.has(id) && draft.describe(draft.concepts.get(id)!, cells[5]!));
  // REL says what the second concept is to the first.
  await eachRow('mrrel', (id, [, , , relation, other, , , , , , , , , , suppress]) => {
    const [concept, parent] = [draft.concepts.get(id), draft.concepts.get(`UMLS:${other}`)];
    if (concept && parent && relation === 'PAR' && suppress === 'N') draft.add(concept, 'parentIds', parent.id);
  });
  for (const concept of draft.concepts.values()) concept.name ||= concept.synonyms[0] ?? '';
}

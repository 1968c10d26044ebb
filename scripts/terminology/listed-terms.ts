import type { TermRecord, TermUse } from '../../src/terminology/records.ts';
import { withoutDrugForm } from '../../src/terminology/drug-forms.ts';
import { looksLikeAcronym } from '../../src/terminology/term-key.ts';
import type { Draft } from './concepts.ts';
import type { KeyOf } from './merge.ts';
import { type Entry, sourceOf } from './sources/entry.ts';

export interface Wording {
  readonly keyOf: KeyOf;
  readonly english: ReadonlyMap<string, number>;
}

const LONGEST_SYNONYM = 40;

/** A first guess at how far a source's term can be trusted in a text. The labelled posts then correct it. */
export function presumedUse(
  text: string,
  { isClinical, type }: Pick<Entry, 'isClinical' | 'type'>,
  { keyOf, english }: Wording,
): TermUse {
  const key = keyOf(text);
  if (!isClinical || looksLikeAcronym(text) || key.replace(/[^a-z]/g, '').length < 4 || /[(),]/.test(text))
    return 'LINK_ONLY';
  // In lower case, "LAD I" and "CHARGE syndrome" would be found in ordinary sentences.
  if (text.match(/\b[A-Z]{2,}s?\b/g)?.some((acronym) => english.has(acronym.toLowerCase()))) return 'LINK_ONLY';
  const levels = key.split(' ').map((token) => english.get(token) ?? Infinity);
  if (levels.length > 1) return levels.length === 2 && Math.max(...levels) <= 10 ? 'COMMON' : 'TERM';
  return levels[0]! <= (type === 'DISEASE' ? 20 : 40) ? 'COMMON' : 'TERM';
}

/** The terms of our lists and of the sources, in tiers of falling authority. */
export function listedTerms(
  drafts: readonly Draft[],
  brands: ReadonlyMap<string, readonly string[]>,
  wording: Wording,
) {
  const { keyOf, english } = wording;
  const own = drafts.flatMap(({ own, record }): TermRecord[] => {
    if (!own) return [];
    const isListed = own.phrases.some(({ text }) => keyOf(text) === keyOf(own.name));
    const name = { text: own.name, type: own.type, use: 'TERM' as const };
    return [...(isListed ? [] : [name]), ...own.phrases].map((phrase) => ({
      ...phrase,
      conceptId: record.id,
      frequency: 1,
    }));
  });

  const fromEntries = (textsOf: (entry: Entry) => readonly string[]) =>
    drafts.flatMap(({ entries, record: { id, types } }) =>
      entries.flatMap((entry) =>
        textsOf(entry).map((text): TermRecord => ({
          text,
          conceptId: id,
          type: types[0]!,
          use: presumedUse(text, entry, wording),
        })),
      ),
    );
  const generic = ({ name }: Entry) => withoutDrugForm(keyOf(name));
  const isReadable = (text: string) =>
    text.length <= LONGEST_SYNONYM && text.split(/[ -]/).length <= 5 && !/\d.*[(,]|[(,].*\d/.test(text);
  const isPlain = (text: string) => /^[a-z ]{1,24}$/i.test(text);
  const otherNames = (entry: Entry) => {
    if (entry.type !== 'TREATMENT' || !entry.isClinical) return [];
    const names = [generic(entry), ...(brands.get(entry.name.toLowerCase()) ?? brands.get(generic(entry)) ?? [])];
    return names.filter((name) => !english.has(name));
  };

  const isEveryday = (text: string) => (english.get(keyOf(text)) ?? Infinity) <= 50;
  // MONDO writes many acronyms in lower case: "face" is a kind of Fanconi anemia.
  const restored = (text: string, { id }: Entry) =>
    sourceOf(id) === 'MONDO' && text.length <= 6 && isEveryday(text) ? text.toUpperCase() : text;
  const synonyms = fromEntries((entry) =>
    entry.isClinical ? entry.synonyms.filter(isReadable).map((text) => restored(text, entry)) : [],
  );

  return {
    own,
    names: fromEntries(({ name, isClinical }) => (isClinical ? [name] : [])),
    synonyms: [
      ...synonyms.map((term): TermRecord => (isEveryday(term.text) ? { ...term, use: 'LINK_ONLY' } : term)),
      ...fromEntries(otherNames),
    ],
    general: fromEntries(({ name, synonyms, isClinical }) => (isClinical ? [] : [name, ...synonyms.filter(isPlain)])),
  };
}

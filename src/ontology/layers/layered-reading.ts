import type { ConceptRef, MentionType } from '../../domain/concept.ts';
import type { Word } from '../../domain/words.ts';
import { senseConcept, senseType, senseUse } from '../../terminology/file/tables.ts';
import type { Lexicon } from '../../terminology/lexicon.ts';
import type { TerminologyParts } from '../../terminology/load.ts';
import { type Passage, termAt } from '../../terminology/matcher.ts';
import { readPassage } from '../../terminology/reading.ts';
import { conceptsOfKey } from '../../terminology/senses.ts';
import { keyOf } from '../../terminology/term-key.ts';
import type { DictionaryMatch, Link, Reading } from '../../terminology/terminology.ts';
import type { Layer } from './layer-file.ts';
import type { MergedConcepts } from './merged-concepts.ts';

export interface LayeredReader {
  readonly shipped: TerminologyParts;
  /** The one that wins first. */
  readonly layers: readonly { readonly layer: Layer; readonly lexicon: Lexicon; readonly isEdits: boolean }[];
  readonly concepts: MergedConcepts;
  readonly hiddenKeys: ReadonlySet<string>;
}

const [MISSPELLED_SCORE, PART_SCORE, OTHER_SENSE_SCORE] = [0.95, 0.9, 0.5];

const width = ({ firstWord, lastWord }: DictionaryMatch) => lastWord - firstWord;
const keyAt = ({ lexemes }: Passage, firstWord: number, lastWord: number) =>
  lexemes
    .slice(firstWord, lastWord + 1)
    .flatMap(({ token }) => token || [])
    .join(' ');

/** An acronym is filed with its capitals, and is found only so. */
function acronymAt({ tables, catalogue }: Layer, { words, lexemes }: Passage, at: number): DictionaryMatch | undefined {
  const row = lexemes[at]!.hasCapitalInside ? tables.keys.indexOf(words[at]!.text) : -1;
  if (row < 0) return undefined;
  const sense = tables.senses.first(row);
  const kind = senseUse(sense) === 'COMMON' ? 'COMMON' : 'SHORT_FORM';
  return { firstWord: at, lastWord: at, type: senseType(sense), concept: catalogue.ref(senseConcept(sense)), kind };
}

/** The widest first, and of equal ones the earlier in the list. */
function withoutOverlaps(matches: readonly DictionaryMatch[], wordCount: number): DictionaryMatch[] {
  const taken = new Uint8Array(wordCount);
  return matches
    .toSorted((a, b) => width(b) - width(a))
    .filter(({ firstWord, lastWord }) => {
      const words = taken.subarray(firstWord, lastWord + 1);
      return !words.includes(1) && words.fill(1);
    })
    .sort((a, b) => a.firstWord - b.firstWord);
}

/** Reads a text with the shipped terminology and with each layer. A tenant's meaning of a term comes first. */
export function readLayered(reader: LayeredReader, text: string, words: readonly Word[]): Reading {
  const { shipped, concepts, hiddenKeys } = reader;
  const passageBy = (lexicon: Lexicon): Passage => ({ text, words, lexemes: words.map((word) => lexicon(word.text)) });
  const shippedPassage = passageBy(shipped.lexicon);
  const below = readPassage(shipped, shippedPassage);
  const layers = reader.layers.map((it) => ({ ...it, passage: passageBy(it.lexicon) }));
  const textAt = (firstWord: number, lastWord: number) => text.slice(words[firstWord]!.start, words[lastWord]!.end);

  const hides = (firstWord: number, lastWord: number) =>
    hiddenKeys.size > 0 &&
    (hiddenKeys.has(keyOf(textAt(firstWord, lastWord), shipped.tables.variants)) ||
      hiddenKeys.has(keyAt(shippedPassage, firstWord, lastWord)));

  /** An import takes no term from a concept that it is, or may yet turn out to be. */
  function yieldsTo(known: ConceptRef, { layer, isEdits }: (typeof layers)[number], id: string): boolean {
    const mapping = concepts.mappingAt(layer, layer.tables.ids.indexOf(id));
    const meant = mapping?.status === 'PENDING' ? mapping.objectId : id;
    return !isEdits && concepts.canonicalId(meant) === known.id;
  }

  const shippedAt = new Map(below.matches.map((match) => [match.firstWord, match]));
  const found: DictionaryMatch[] = [];
  for (const it of layers)
    for (let at = 0; at < words.length; at++) {
      const { layer, passage, isEdits } = it;
      const match = termAt(layer.tables, layer.catalogue, passage, at) ?? acronymAt(layer, passage, at);
      const concept = match && concepts.ref(match.concept.id);
      if (!match || !concept) continue;
      const known = shippedAt.get(at)?.lastWord === match.lastWord ? shippedAt.get(at) : undefined;
      // The text, or the words nearby, have settled what its short forms mean.
      if (known?.kind === 'SHORT_FORM' && !isEdits) continue;
      const chosen = known && yieldsTo(known.concept, it, match.concept.id) ? known : { ...match, concept };
      found.push({ ...chosen, isOwn: chosen.kind !== 'COMMON' });
    }
  const visible = [...found, ...below.matches].filter(({ firstWord, lastWord }) => !hides(firstWord, lastWord));
  const matches = withoutOverlaps(visible, words.length);
  const ownAt = new Map(matches.flatMap((match) => (match.isOwn ? [[match.firstWord, match] as const] : [])));

  function link(firstWord: number, lastWord: number, type: MentionType): Link {
    const known = below.link(firstWord, lastWord, type);
    const instead = (concept: ConceptRef, score: number): Link => {
      const other = { concept: known.concept, score: Math.min(known.score, OTHER_SENSE_SCORE) };
      const alternatives = known.score > 0 ? [other, ...known.alternatives] : known.alternatives;
      return { concept, score, alternatives: alternatives.filter((it) => it.concept.id !== concept.id) };
    };
    const within: DictionaryMatch[] = [];
    for (let at = firstWord; at <= lastWord; at++)
      if ((ownAt.get(at)?.lastWord ?? Infinity) <= lastWord) within.push(ownAt.get(at)!);
    const [only] = within.length === 1 ? within : [];
    if (only && width(only) === lastWord - firstWord)
      return instead(only.concept, only.kind === 'MISSPELLED' ? MISSPELLED_SCORE : 1);

    for (const it of layers) {
      const { tables } = it.layer;
      if (!it.isEdits && shippedAt.get(firstWord)?.kind === 'SHORT_FORM' && firstWord === lastWord) break;
      const keys = [keyAt(it.passage, firstWord, lastWord), textAt(firstWord, lastWord)];
      const [row] = keys.flatMap((key) => conceptsOfKey(tables, tables.keys.indexOf(key), type));
      const concept = row === undefined ? undefined : concepts.ref(tables.ids.at(row));
      if (concept && known.score >= PART_SCORE && yieldsTo(known.concept, it, tables.ids.at(row!))) return known;
      if (concept) return instead(concept, 1);
    }
    if (only && known.score < MISSPELLED_SCORE) return instead(only.concept, PART_SCORE);
    return { ...known, concept: { ...known.concept, id: concepts.canonicalId(known.concept.id) } };
  }

  return { matches, link, hides, shortForms: below.shortForms };
}

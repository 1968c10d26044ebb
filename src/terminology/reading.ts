import type { MentionType } from '../domain/concept.ts';
import type { Catalogue } from './catalogue.ts';
import { findDefinitions, textOf, type WordRange } from './definitions.ts';
import type { Tables } from './file/tables.ts';
import type { Linker } from './linker.ts';
import { type Passage, termAt } from './matcher.ts';
import { createDefinedForms, isMeasuredUnit, type KnownForms } from './short-forms.ts';
import type { DictionaryMatch, Link, Reading, ShortForm } from './terminology.ts';
import { UNIT_SYMBOLS } from './units.ts';

export interface Reader {
  readonly tables: Tables;
  readonly catalogue: Catalogue;
  readonly knownForms: KnownForms;
  readonly linker: Linker;
}

export function readPassage({ tables, catalogue, knownForms, linker }: Reader, passage: Passage): Reading {
  const { text, words, lexemes } = passage;
  const definitions = findDefinitions(text, words, (word) => lexemes[word]!.isOrdinary);
  const definedAt = createDefinedForms(passage, definitions);
  const refOf = (conceptId: string) => catalogue.ref(tables.ids.indexOf(conceptId));

  function matchAt(index: number): DictionaryMatch | undefined {
    const term = termAt(tables, catalogue, passage, index);
    const defined = definedAt(index);
    if (term && term.lastWord > (defined?.shortForm.lastWord ?? index)) return term;
    if (defined) {
      const meant = termAt(tables, catalogue, passage, defined.longForm.firstWord);
      return meant?.lastWord === defined.longForm.lastWord
        ? { ...meant, ...defined.shortForm, kind: 'SHORT_FORM' }
        : undefined;
    }
    const sense = knownForms.meaningAt(passage, index)?.sense;
    return sense
      ? { firstWord: index, lastWord: index, type: sense.type, concept: refOf(sense.conceptId), kind: 'SHORT_FORM' }
      : term;
  }

  const matches: DictionaryMatch[] = [];
  for (let index = 0; index < words.length; index++) {
    const match = matchAt(index);
    if (match) matches.push(match);
    index = match?.lastWord ?? index;
  }

  const linkWords = (range: WordRange, type: MentionType) =>
    linker(textOf(text, words, range), lexemes.slice(range.firstWord, range.lastWord + 1), type);

  function link(firstWord: number, lastWord: number, type: MentionType): Link {
    const defined = definedAt(firstWord);
    if (defined?.shortForm.lastWord === lastWord) return linkWords(defined.longForm, type);
    const sense = firstWord === lastWord ? knownForms.senseOfMention(passage, firstWord, type) : undefined;
    return sense
      ? { concept: refOf(sense.conceptId), score: 1, alternatives: [] }
      : linkWords({ firstWord, lastWord }, type);
  }

  function shortFormAt(index: number): ShortForm | undefined {
    const defined = definedAt(index);
    const word = { firstWord: index, lastWord: index };
    const unit = UNIT_SYMBOLS.get(lexemes[index]!.folded);
    if (isMeasuredUnit(passage, index)) {
      let firstWord = index - 1;
      if (/^[.,]$/.test(words[index - 2]?.text ?? '') && words[index - 2]!.end === words[firstWord]!.start)
        firstWord -= /^\d/.test(words[index - 3]?.text ?? '') ? 2 : 1;
      return { firstWord, lastWord: index, kind: 'MEASUREMENT', longForm: unit! };
    }
    if (defined) return { ...defined.shortForm, kind: 'DEFINED', longForm: textOf(text, words, defined.longForm) };
    const known = knownForms.meaningAt(passage, index);
    if (known) return { ...word, kind: 'CLINICAL', longForm: known.longForm };
    return unit && lexemes[index]!.folded.length > 1 ? { ...word, kind: 'UNIT', longForm: unit } : undefined;
  }

  function shortForms(): ShortForm[] {
    const found: ShortForm[] = [];
    for (let index = 0; index < words.length; index++) {
      const form = shortFormAt(index);
      if (form) found.push(form);
      index = form?.lastWord ?? index;
    }
    return found;
  }

  return { matches, link, shortForms };
}

import { hashText } from '../../terminology/file/string-table.ts';
import type { Tables } from '../../terminology/file/tables.ts';
import type { Lexicon } from '../../terminology/lexicon.ts';
import type { TerminologyParts } from '../../terminology/load.ts';
import { remember } from '../../terminology/remember.ts';
import { correctSpelling } from '../../terminology/speller.ts';
import { tokenOf } from '../../terminology/term-key.ts';

const WORDS_KEPT = 10_000;

/** The shipped lexicon, except that a layer's own words are never misspellings, and can be what one stands for. */
export function layerLexicon(shipped: TerminologyParts, tables: Tables): Lexicon {
  return remember(WORDS_KEPT, (word) => {
    const lexeme = shipped.lexicon(word);
    const written = lexeme.isMisspelled ? tokenOf(word, tables.variants) : lexeme.token;
    const as = (token: string) => ({ ...lexeme, token, hash: hashText(token), isMisspelled: token !== written });
    if (tables.tokens.indexOf(written) >= 0) return as(written);
    const isKnown = lexeme.isOrdinary || shipped.tables.tokens.indexOf(lexeme.token) >= 0;
    const corrected = isKnown ? undefined : correctSpelling(tables, written);
    return corrected ? as(corrected) : lexeme;
  });
}

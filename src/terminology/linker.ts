import { createHash } from 'node:crypto';
import { LOCAL_PREFIX, type MentionType } from '../domain/concept.ts';
import type { Catalogue } from './catalogue.ts';
import { withoutDrugForm } from './drug-forms.ts';
import type { Tables } from './file/tables.ts';
import { isOrdinaryWord, type Lexeme } from './lexicon.ts';
import { LONGEST_MATCH } from './matcher.ts';
import type { Nearest, Neighbour } from './nearest.ts';
import { remember } from './remember.ts';
import { conceptsOfKey } from './senses.ts';
import type { Link } from './terminology.ts';

interface Ranking {
  readonly candidates: readonly Neighbour[];
  /** Whether the first candidate is good enough to be the answer. */
  readonly isSure: boolean;
}

// The least nearness at which a guess is taken. A wrong drug is worse than a neighbouring symptom.
const THRESHOLDS: Record<MentionType, number> = {
  SYMPTOM: 0.7,
  DISEASE: 0.7,
  TREATMENT: 0.75,
  FACTOR: 0.8,
  TEST: 0.8,
};
const LEAST_ALTERNATIVE = 0.4;
const MISSPELLED_SCORE = 0.95;
const PART_SCORE = 0.9;
const OTHER_SENSE_SCORE = 0.5;
const LONGEST_GUESSED = 2 * LONGEST_MATCH;
const RANKINGS_KEPT = 5000;

const rounded = (score: number) => Math.round(score * 1000) / 1000;

export function createLinker(tables: Tables, catalogue: Catalogue, nearest: Nearest) {
  const conceptsOf = (key: string, type: MentionType) => conceptsOfKey(tables, tables.keys.indexOf(key), type);
  const isKnown = (token: string) =>
    tables.tokens.indexOf(token) >= 0 || isOrdinaryWord(tables, token) || /^\d+$/.test(token);
  const exactly = (rows: readonly number[]): Ranking => ({
    candidates: rows.map((row, index) => ({ row, score: index === 0 ? 1 : OTHER_SENSE_SCORE })),
    isSure: true,
  });

  /** The drugs that a phrase names among other words, as in "liquid Prozac". */
  function drugsWithin(tokens: readonly string[]): number[] {
    const names = tokens.filter((token) => token.length > 4 && !isOrdinaryWord(tables, token));
    return [...new Set(names.flatMap((token) => conceptsOf(token, 'TREATMENT').slice(0, 1)))];
  }

  function rank(key: string, type: MentionType): Ranking {
    const exact = conceptsOf(key, type);
    if (exact.length > 0) return exactly(exact);
    const tokens = key.split(' ');
    if (!key || tokens.length > LONGEST_GUESSED) return { candidates: [], isSure: false };
    if (type === 'TREATMENT') {
      const generic = conceptsOf(withoutDrugForm(key), type);
      if (generic.length > 0) return exactly(generic);
      const drugs = drugsWithin(tokens);
      if (drugs.length > 0)
        return {
          candidates: drugs.map((row) => ({ row, score: PART_SCORE / drugs.length })),
          isSure: drugs.length === 1,
        };
    }
    const candidates = nearest(tokens, type).filter(({ score }) => score >= LEAST_ALTERNATIVE);
    // The letters of an unknown name say nothing of what it is: a new drug may rhyme with an old one.
    const isUnderstood = type === 'SYMPTOM' ? tokens.some(isKnown) : tokens.every(isKnown);
    return { candidates, isSure: isUnderstood && (candidates[0]?.score ?? 0) >= THRESHOLDS[type] };
  }

  const cachedRank = remember(RANKINGS_KEPT, (typeAndKey) => {
    const colon = typeAndKey.indexOf(':');
    return rank(typeAndKey.slice(colon + 1), typeAndKey.slice(0, colon) as MentionType);
  });

  /** The sources list many acronyms, so one counts only if it is long enough, unique and no ordinary word. */
  function rankAcronym(text: string, { isOrdinary }: Lexeme, type: MentionType): Ranking | undefined {
    const rows = text.length < 3 ? [] : conceptsOf(isOrdinary ? text : text.toUpperCase(), type);
    if (rows.length === 0) return undefined;
    return {
      candidates: rows.slice(0, 4).map((row) => ({ row, score: PART_SCORE / rows.length })),
      isSure: rows.length === 1,
    };
  }

  /** Links a mention's text, given with its words' lexemes. */
  return (text: string, lexemes: readonly Lexeme[], type: MentionType): Link => {
    const key = lexemes
      .map(({ token }) => token)
      .filter(Boolean)
      .join(' ');
    const mayBeAcronym = lexemes.length === 1 && tables.keys.indexOf(key) < 0;
    const { candidates, isSure } =
      (mayBeAcronym ? rankAcronym(text, lexemes[0]!, type) : undefined) ?? cachedRank(`${type}:${key}`);
    const scale = lexemes.some(({ isMisspelled }) => isMisspelled) ? MISSPELLED_SCORE : 1;
    const ranked = candidates.map(({ row, score }) => ({ concept: catalogue.ref(row), score: rounded(score * scale) }));
    if (isSure) return { ...ranked[0]!, alternatives: ranked.slice(1) };

    const name = text.toLowerCase().replace(/\s+/g, ' ');
    const id =
      LOCAL_PREFIX +
      createHash('sha256')
        .update(key || name)
        .digest('hex')
        .slice(0, 16);
    return { concept: { id, name }, score: 0, alternatives: ranked };
  };
}

export type Linker = ReturnType<typeof createLinker>;

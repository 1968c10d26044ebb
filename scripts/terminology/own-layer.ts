import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { MENTION_TYPES, type MentionType } from '../../src/domain/concept.ts';
import type { TermUse } from '../../src/terminology/records.ts';

export interface Phrase {
  readonly text: string;
  readonly type: MentionType;
  readonly use: TermUse;
}

/** A concept as our own lists describe it. docs/terminology.md gives the notation. */
export interface OwnConcept {
  readonly name: string;
  readonly type: MentionType;
  readonly sameAs: readonly string[];
  readonly parents: readonly string[];
  readonly phrases: readonly Phrase[];
}

const FILES = {
  'diseases.tsv': 'DISEASE',
  'symptoms.tsv': 'SYMPTOM',
  'treatments.tsv': 'TREATMENT',
  'drugs.tsv': 'TREATMENT',
  'factors.tsv': 'FACTOR',
  'tests.tsv': 'TEST',
} as const;

const name = z.string().regex(/^\S(.*\S)?$/);
const listOf = (separator: string, item: z.ZodString = name) =>
  z
    .string()
    .transform((cell) => (cell ? cell.split(separator) : []))
    .pipe(z.array(item));
const PHRASE = new RegExp(`^([~?]?)((?:[\\w .'-]|\\([\\w '/-]+\\))+)(?::(${MENTION_TYPES.join('|')}))?$`);
const token = z.string().regex(/^[a-z0-9]+$/);

function readRows<Row>(folder: string, file: string, row: z.ZodType<Row>): Row[] {
  const [, ...lines] = readFileSync(join(folder, file), 'utf8').replace(/\n$/, '').split('\n');
  return lines.map((line, index) => {
    const parsed = row.safeParse(line.split('\t'));
    if (!parsed.success) throw new Error(`${file}, line ${index + 2}: ${z.prettifyError(parsed.error)}`);
    return parsed.data;
  });
}

/** "(no/low) energy" is "no energy" and "low energy". */
function expand(pattern: string): string[] {
  const [choice, options] = /\((.*?)\)/.exec(pattern) ?? [];
  if (!choice) return [pattern.replace(/ +/g, ' ').trim()];
  return options!.split('/').flatMap((option) => expand(pattern.replace(choice, option)));
}

function phrasesOf(notation: string, fileType: MentionType): Phrase[] {
  const [, mark, pattern, type = fileType] = PHRASE.exec(notation)!;
  const use = mark === '?' ? 'LINK_ONLY' : mark === '~' ? 'COMMON' : 'TERM';
  return expand(pattern!).map((text) => ({ text, type: type as MentionType, use }));
}

export function readOwnLayer(folder: string) {
  const conceptRow = z.tuple([name, listOf(';'), listOf(';'), listOf(', ', z.string().regex(PHRASE))]);
  const concepts = Object.entries(FILES).flatMap(([file, type]) =>
    readRows(folder, file, conceptRow).map(([name, sameAs, parents, phrases]): OwnConcept => ({
      name,
      type,
      sameAs,
      parents,
      phrases: phrases.flatMap((phrase) => phrasesOf(phrase, type)),
    })),
  );
  const spellings = readRows(folder, 'spellings.tsv', z.tuple([token, listOf(', ', token)]));
  const shortForms = readRows(
    folder,
    'short-forms.tsv',
    z.tuple([name, name, z.enum(['yes', 'no']), listOf(', ', token)]),
  );
  return {
    concepts,
    variants: new Map(spellings.flatMap(([word, variants]) => variants.map((variant) => [variant, word] as const))),
    shortForms: shortForms.map(([form, longForm, names, cues]) => ({
      form,
      longForm,
      namesConcept: names === 'yes',
      cues,
    })),
  };
}

export type OwnLayer = ReturnType<typeof readOwnLayer>;

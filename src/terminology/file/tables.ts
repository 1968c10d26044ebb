import { MENTION_TYPES, type MentionType } from '../../domain/concept.ts';
import { type ShortFormRecord, TERM_USES, type TermUse } from '../records.ts';
import { NumberLists } from './number-lists.ts';
import { bytesOf, int8sOf, uint32sOf, unpackSections } from './packed-file.ts';
import { StringTable } from './string-table.ts';

export interface Summary {
  readonly version: string;
  readonly variants: readonly (readonly [string, string])[];
  readonly shortForms: readonly ShortFormRecord[];
  readonly dimensions: number;
}

/** One meaning of a term, in one number: its concept's row, its type and its use. */
export const packSense = (concept: number, type: MentionType, use: TermUse): number =>
  (concept << 5) | (MENTION_TYPES.indexOf(type) << 2) | TERM_USES.indexOf(use);
export const senseConcept = (sense: number): number => sense >>> 5;
export const senseType = (sense: number): MentionType => MENTION_TYPES[(sense >>> 2) & 7]!;
export const senseUse = (sense: number): TermUse => TERM_USES[sense & 3]!;

export const typeBits = (types: readonly MentionType[]): number =>
  types.reduce((bits, type) => bits | (1 << MENTION_TYPES.indexOf(type)), 0);

export function openTables(file: Uint8Array) {
  const sections = unpackSections(file);
  const bytes = (name: string) => sections[name]!;
  const strings = (name: string) => new StringTable(bytes(name));
  const lists = (name: string) => new NumberLists(bytes(name));
  const summary: Summary = JSON.parse(bytesOf(bytes('summary')).toString());
  return {
    version: summary.version,
    variants: new Map(summary.variants),
    shortForms: summary.shortForms,

    // A row for each concept, sorted by id.
    ids: strings('ids'),
    names: strings('names'),
    synonyms: strings('synonyms'),
    types: bytes('types'),
    frequencies: uint32sOf(bytes('frequencies')),
    parents: lists('parents'),
    children: lists('children'),
    conceptCodes: lists('conceptCodes'),

    // A row for each code, as SYSTEM:CODE, sorted.
    codes: strings('codes'),
    codeConcepts: lists('codeConcepts'),

    // A row for each term's key, sorted.
    keys: strings('keys'),
    senses: lists('senses'),
    /** The hash of each run of words that starts a term of the scan. */
    phraseStarts: bytes('phraseStarts'),

    // A row for each token of a key, sorted.
    tokens: strings('tokens'),
    tokenKeys: lists('tokenKeys'),

    ordinaryWords: strings('ordinaryWords'),
    /** For each length, the tokens that a misspelling may stand for: a row, its letter set, its frequency. */
    spellingTargets: lists('spellingTargets'),

    dimensions: summary.dimensions,
    vectorWords: strings('vectorWords'),
    featureVectors: int8sOf(bytes('featureVectors')),
    /** The rows of the concepts that people write about, and a vector for each. */
    familiar: uint32sOf(bytes('familiar')),
    familiarVectors: int8sOf(bytes('familiarVectors')),
  };
}

export type Tables = Readonly<ReturnType<typeof openTables>>;

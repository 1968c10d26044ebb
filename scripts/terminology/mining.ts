import type { MentionType } from '../../src/domain/concept.ts';
import type { LabelledMention, LabelledPost } from '../../src/domain/labelled-post.ts';
import { overlap } from '../../src/domain/mention.ts';
import { splitWords } from '../../src/domain/words.ts';
import type { TermRecord, TermUse } from '../../src/terminology/records.ts';
import type { Terminology } from '../../src/terminology/terminology.ts';
import { groupBy, type KeyOf } from './merge.ts';

/** A mention in a labelled post, with the concept that its standard name, or else its own words, resolve to. */
export interface Sighting {
  readonly post: LabelledPost;
  readonly text: string;
  readonly key: string;
  readonly type: MentionType;
  readonly standardName: string | undefined;
  readonly conceptId: string | undefined;
}

export type Resolve = (name: string, type: MentionType) => string | undefined;

// A phrase that only one post labels would be found in that post alone, and a tagger would learn to trust it blindly.
const FEWEST_POSTS = 2;

export function sightingsIn(posts: readonly LabelledPost[], resolve: Resolve, keyOf: KeyOf): Sighting[] {
  return posts.flatMap((post) => {
    const textOf = ({ start, end }: LabelledMention) => post.text.slice(start, end);
    return [...groupBy(post.mentions, ({ entity }) => [entity])].flatMap(([entity, mentions]) => {
      const { type } = mentions[0]!;
      const standardName = post.names[entity];
      const texts = new Map(mentions.map((mention) => [keyOf(textOf(mention)), textOf(mention)]));
      const conceptId = (standardName ? [standardName] : [...texts.values()]).map((name) => resolve(name, type)).find(Boolean);
      return [...texts].map(([key, text]) => ({ post, text, key, type, standardName, conceptId }));
    });
  });
}

function commonest<Value extends string>(values: readonly Value[]): Value | undefined {
  return [...groupBy(values, (value) => [value]).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

const postCount = (sightings: readonly Sighting[]) => new Set(sightings.map(({ post }) => post)).size;

/** Each labelled phrase, with the concept that most posts give it. */
export function minedTerms(sightings: readonly Sighting[]): TermRecord[] {
  const coded = sightings.filter(({ conceptId }) => conceptId);
  return [...groupBy(coded, ({ key }) => [key]).values()].map((group) => ({
    text: group[0]!.text.toLowerCase(),
    conceptId: commonest(group.map(({ conceptId }) => conceptId!))!,
    type: commonest(group.map(({ type }) => type))!,
    use: postCount(group) >= FEWEST_POSTS ? 'TERM' : 'LINK_ONLY',
  }));
}

/** Corrects each term's type and use by what the posts' labels say of it wherever `scanner` finds it. */
export function createCorrector(posts: readonly LabelledPost[], sightings: readonly Sighting[], scanner: Terminology, keyOf: KeyOf) {
  const finds = posts.flatMap(({ text, mentions }) => {
    const words = splitWords(text);
    return scanner.read(text, words).matches.map(({ firstWord, lastWord }) => {
      const span = { start: words[firstWord]!.start, end: words[lastWord]!.end };
      return { key: keyOf(text.slice(span.start, span.end)), isMention: mentions.some((mention) => overlap(mention, span) > 0) };
    });
  });
  const findsByKey = groupBy(finds, ({ key }) => [key]);
  const sightingsByKey = groupBy(sightings, ({ key }) => [key]);

  function useOf(term: TermRecord, key: string, isMined: boolean): TermUse {
    const found = findsByKey.get(key) ?? [];
    const share = found.filter(({ isMention }) => isMention).length / found.length;
    const isLabelled = postCount(sightingsByKey.get(key) ?? []) >= FEWEST_POSTS;
    if (isMined) return !isLabelled || !(share > 0.5) ? 'LINK_ONLY' : share >= 0.75 ? 'TERM' : 'COMMON';
    if (found.length < 4) return term.use === 'LINK_ONLY' && !(isLabelled && share > 0.5) ? 'LINK_ONLY' : term.use === 'TERM' && found.length > 1 && share === 0 ? 'COMMON' : term.use === 'LINK_ONLY' ? 'COMMON' : term.use;
    if (share >= (term.use === 'TERM' ? 0.5 : 0.65)) return 'TERM';
    return share < 0.05 || (term.use === 'LINK_ONLY' && share <= 0.5) ? 'LINK_ONLY' : 'COMMON';
  }

  return (term: TermRecord, isMined: boolean): TermRecord => {
    const key = keyOf(term.text);
    const labelled = sightingsByKey.get(key) ?? [];
    const type = postCount(labelled) >= FEWEST_POSTS ? commonest(labelled.map(({ type }) => type))! : term.type;
    return { ...term, type, use: useOf(term, key, isMined) };
  };
}

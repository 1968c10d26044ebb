import type { MentionType } from '../../src/domain/concept.ts';
import type { LabelledMention, LabelledPost } from '../../src/domain/labelled-post.ts';
import { overlap } from '../../src/domain/mention.ts';
import { splitWords } from '../../src/domain/words.ts';
import { canName, type TermRecord, type TermUse } from '../../src/terminology/records.ts';
import type { Terminology } from '../../src/terminology/terminology.ts';
import { groupBy } from '../../src/terminology/lists.ts';
import type { KeyOf } from './merge.ts';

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
const SHORTEST_MATCH = 3;
// A span leaves out its article and its degree, though labels now and then slip.
const LOOSE_START = /^(?:a|the|so|very|really) /;

export function sightingsIn(posts: readonly LabelledPost[], resolve: Resolve, keyOf: KeyOf): Sighting[] {
  return posts.flatMap((post) => {
    const textOf = ({ start, end }: LabelledMention) => post.text.slice(start, end);
    return [...groupBy(post.mentions, ({ entity }) => [entity])].flatMap(([entity, mentions]) => {
      const { type } = mentions[0]!;
      const standardName = post.names[entity];
      const texts = new Map(mentions.map((mention) => [keyOf(textOf(mention)), textOf(mention)]));
      const conceptId = (standardName ? [standardName] : [...texts.values()])
        .map((name) => resolve(name, type))
        .find(Boolean);
      return [...texts].map(([key, text]) => ({ post, text, key, type, standardName, conceptId }));
    });
  });
}

function commonest<Value extends string>(values: readonly Value[]): Value | undefined {
  return [...groupBy(values, (value) => [value]).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

const postCount = (sightings: readonly Sighting[]) => new Set(sightings.map(({ post }) => post)).size;

/** Each labelled phrase, with the concept that most posts give it. A drug and a complaint may share a phrase. */
export function minedTerms(sightings: readonly Sighting[]): TermRecord[] {
  const coded = sightings.filter(({ conceptId }) => conceptId);
  const groups = groupBy(coded, ({ key, type }) => [`${type === 'SYMPTOM' ? 'DISEASE' : type} ${key}`]);
  return [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .map((group) => ({
      text: group[0]!.text.toLowerCase(),
      conceptId: commonest(group.map(({ conceptId }) => conceptId!))!,
      type: commonest(group.map(({ type }) => type))!,
      use: postCount(group) >= FEWEST_POSTS && !LOOSE_START.test(group[0]!.key) ? 'TERM' : 'LINK_ONLY',
    }));
}

/** How often a term was found, how many of those finds were mentions, and how many posts label exactly it. */
interface Evidence {
  readonly finds: number;
  readonly mentions: number;
  readonly posts: number;
}

/** The use of a term that only the posts speak for. */
function earnedUse({ finds, mentions, posts }: Evidence): TermUse {
  if (posts < FEWEST_POSTS || mentions <= finds / 2) return 'LINK_ONLY';
  return mentions >= 0.75 * finds ? 'TERM' : 'COMMON';
}

/** The use of a listed term. The list counts for three finds, so a few posts cannot overturn it. */
function revisedUse(listed: TermUse, { finds, mentions }: Evidence): TermUse {
  const share = (mentions + 3 * (listed === 'TERM' ? 0.8 : 0.3)) / (finds + 3);
  if (share < 0.05) return 'LINK_ONLY';
  return share >= 0.55 ? 'TERM' : 'COMMON';
}

/** Corrects each term's type and use by what the posts' labels say of it wherever `scanner` finds it. */
export function createCorrector(
  posts: readonly LabelledPost[],
  sightings: readonly Sighting[],
  scanner: Terminology,
  keyOf: KeyOf,
) {
  const finds = posts.flatMap(({ text, mentions }) => {
    const words = splitWords(text);
    return scanner.read(text, words).matches.map(({ firstWord, lastWord }) => {
      const span = { start: words[firstWord]!.start, end: words[lastWord]!.end };
      return {
        key: keyOf(text.slice(span.start, span.end)),
        isMention: mentions.some((mention) => overlap(mention, span) > 0),
      };
    });
  });
  const findsByKey = groupBy(finds, ({ key }) => [key]);
  const sightingsByKey = groupBy(sightings, ({ key }) => [key]);

  return (term: TermRecord, isMined: boolean): TermRecord => {
    const key = keyOf(term.text);
    const labelled = sightingsByKey.get(key) ?? [];
    const usualType = postCount(labelled) >= FEWEST_POSTS ? commonest(labelled.map(({ type }) => type))! : term.type;
    const isOtherThing = isMined
      ? usualType !== term.type
      : !canName(usualType, term.type) || (term.type === 'FACTOR' && term.use === 'LINK_ONLY');
    const type = isOtherThing ? term.type : usualType;
    const found = findsByKey.get(key) ?? [];
    const evidence = {
      finds: found.length,
      mentions: found.filter(({ isMention }) => isMention).length,
      posts: postCount(labelled),
    };
    const use = isMined || term.use === 'LINK_ONLY' ? earnedUse(evidence) : revisedUse(term.use, evidence);
    return {
      ...term,
      type,
      use: key.length < SHORTEST_MATCH || (isMined && term.use === 'LINK_ONLY') ? 'LINK_ONLY' : use,
      frequency: (term.frequency ?? 0) + evidence.posts,
    };
  };
}

/** The words that several posts use outside their mentions: slang, names and short forms that no dictionary has. */
export function unlabelledWords(posts: readonly LabelledPost[], isInTerm: (word: string) => boolean): string[] {
  const postsByWord = groupBy(posts, ({ text, mentions }) =>
    splitWords(text)
      .filter((word) => /^[a-z]{5,}$/i.test(word.text) && !mentions.some((mention) => overlap(mention, word) > 0))
      .map((word) => word.text.toLowerCase()),
  );
  return [...postsByWord]
    .filter(([word, { length }]) => length >= FEWEST_POSTS && !isInTerm(word))
    .map(([word]) => word);
}

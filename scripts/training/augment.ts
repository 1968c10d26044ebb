import type { MentionType } from '../../src/domain/concept.ts';
import type { Span } from '../../src/domain/mention.ts';
import { splitWords } from '../../src/domain/words.ts';
import type { TrainingPost } from './examples.ts';
import type { Random } from './random.ts';

/** Terms that can stand in for each other, in lower case. */
export interface SwapPool {
  readonly type: MentionType;
  readonly share: number;
  readonly replaceable: ReadonlySet<string>;
  readonly replacements: readonly (readonly string[])[];
}

interface Edit extends Span {
  readonly text: string;
}

/** Edits are in order, and each lies within or outside every label. */
function applyEdits(post: TrainingPost, edits: readonly Edit[]): TrainingPost {
  const moved = (offset: number) =>
    edits.reduce((at, { start, end, text }) => (end <= offset ? at + text.length - (end - start) : at), offset);
  const move = <Label extends Span>(label: Label): Label => ({
    ...label,
    start: moved(label.start),
    end: moved(label.end),
  });
  const text = edits.reduceRight(
    (whole, edit) => whole.slice(0, edit.start) + edit.text + whole.slice(edit.end),
    post.text,
  );
  return { ...post, text, mentions: post.mentions.map(move), qualifiers: post.qualifiers.map(move) };
}

function swapTerms(post: TrainingPost, pool: SwapPool, random: Random): TrainingPost {
  const chosen = new Map<string, string | null>();
  const edits = post.mentions.flatMap(({ start, end, type }) => {
    const words = post.text.slice(start, end);
    const key = words.toLowerCase();
    if (type !== pool.type || !pool.replaceable.has(key)) return [];
    if (!chosen.has(key))
      chosen.set(key, random.chance(pool.share) ? random.pick(random.pick(pool.replacements)) : null);
    const term = chosen.get(key);
    return term ? [{ start, end, text: words === key ? term : term[0]!.toUpperCase() + term.slice(1) }] : [];
  });
  return applyEdits(post, edits);
}

function mistype(word: string, random: Random): string {
  const at = 1 + random.below(word.length - 2);
  const [before, letter, next, after] = [word.slice(0, at), word[at]!, word[at + 1]!, word.slice(at + 2)];
  const middle = random.pick([next, next + letter, letter + letter + next, random.pick([...'aeiou']) + next]);
  return before + middle + after;
}

function addTypos(post: TrainingPost, random: Random): TrainingPost {
  const dropsApostrophes = random.chance(0.3);
  const edits = splitWords(post.text).flatMap((word) => {
    if (dropsApostrophes && /['’]/.test(word.text)) return [{ ...word, text: word.text.replace(/['’]/g, '') }];
    // Long words are the ones that people misspell.
    const isMistyped = /^[a-z]{4,}$/i.test(word.text) && random.chance(word.text.length > 6 ? 0.12 : 0.02);
    return isMistyped ? [{ ...word, text: mistype(word.text, random) }] : [];
  });
  return applyEdits(post, edits);
}

/** Another telling of the post with the same labels: other drugs and symptoms, typos, another letter case. */
export function augment(post: TrainingPost, pools: readonly SwapPool[], random: Random): TrainingPost {
  let result = pools.reduce((swapped, pool) => swapTerms(swapped, pool, random), post);
  if (random.chance(0.3)) result = addTypos(result, random);
  if (random.chance(0.92)) return result;
  const shouts = random.chance(0.3);
  const text = result.text.replace(/[a-z]+/gi, (letters) => (shouts ? letters.toUpperCase() : letters.toLowerCase()));
  return { ...result, text };
}

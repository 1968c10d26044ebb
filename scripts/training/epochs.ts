import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MentionType } from '../../src/domain/concept.ts';
import type { LabelledPost } from '../../src/domain/labelled-post.ts';
import type { Tokenizer } from '../../src/extraction/tokenizer.ts';
import type { Terminology } from '../../src/terminology/terminology.ts';
import { augment, type SwapPool } from './augment.ts';
import { toExample, type TrainingPost } from './examples.ts';
import { seededRandom } from './random.ts';

/** Posts, and the share of them that each epoch draws. */
export interface Source {
  readonly posts: readonly TrainingPost[];
  readonly share: number;
}

/** Drugs are swapped freely. Symptoms seldom are: which ones tend to be side effects is worth learning. */
export function swapPools(posts: readonly LabelledPost[], terminology: Terminology): SwapPool[] {
  function pool(type: MentionType, share: number, shape: RegExp): SwapPool {
    const terms = new Set(
      terminology
        .familiarTerms(type)
        .map(({ text }) => text.toLowerCase())
        .filter((term) => shape.test(term)),
    );
    const written = posts
      .flatMap(({ text, mentions }) =>
        mentions
          .filter((mention) => mention.type === type)
          .map(({ start, end }) => text.slice(start, end).toLowerCase()),
      )
      .filter((words) => terms.has(words));
    return { type, share, replaceable: new Set(written), replacements: [written, [...terms]] };
  }
  // The shapes keep to nouns that fit where another stood: no "counselling" for a drug, no "dizzy" for "nausea".
  return [
    pool('TREATMENT', 0.25, /^[a-z]{5,}(?<!ing|s|y|exercise|tion)$/),
    pool('SYMPTOM', 0.12, /^([a-z]+ )?[a-z]*(ia|ness|ion|pain|ache|ea|ity|sis)$/),
  ];
}

export interface EpochPlan {
  readonly sources: readonly Source[];
  readonly pools: readonly SwapPool[];
  readonly terminology: Terminology;
  readonly tokenizer: Tokenizer;
}

/** Each epoch has its own draw of the sources and its own augmentation. */
export function writeEpoch({ sources, pools, terminology, tokenizer }: EpochPlan, folder: string, epoch: number): void {
  const random = seededRandom(`epoch ${epoch}`);
  const lines = sources
    .flatMap(({ posts, share }) => posts.filter(() => random.chance(share)))
    .map((post) => JSON.stringify(toExample(augment(post, pools, random), terminology, tokenizer, random)));
  writeFileSync(join(folder, `epoch-${epoch}.jsonl`), lines.join('\n'));
}

import { writeFileSync } from 'node:fs';
import { DEFAULT_STRATEGY } from '../../src/domain/extraction.ts';
import type { LabelledPost } from '../../src/domain/labelled-post.ts';
import { entityAt, labelledKeys, relationKey } from '../../src/evaluation/alignment.ts';
import { type CascadeParts, runCascade } from '../../src/extraction/cascade.ts';
import { SPAN_CHOOSERS } from '../../src/extraction/strategy.ts';
import { validatorInputs } from '../../src/extraction/validator.ts';

/** Writes each candidate that the cascade proposes on the posts, and whether it is right. */
export async function writeValidatorExamples(
  cascade: CascadeParts,
  posts: readonly LabelledPost[],
  path: string,
): Promise<void> {
  const lines: string[] = [];
  for (const post of posts) {
    const { candidates } = await runCascade(cascade, post.text, SPAN_CHOOSERS[DEFAULT_STRATEGY]);
    const labelled = labelledKeys(post);
    validatorInputs(candidates).forEach((inputs, at) => {
      const { subject, predicate, object, logits } = candidates[at]!;
      const key = relationKey(
        entityAt(post, subject) ?? '',
        predicate,
        entityAt(post, object) ?? '',
        logits.negated > 0,
      );
      lines.push(JSON.stringify({ inputs, right: labelled.has(key) }));
    });
  }
  writeFileSync(path, lines.join('\n'));
}

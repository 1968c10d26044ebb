import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LabelledPost } from '../../src/domain/labelled-post.ts';
import { parseMarkup } from '../../src/evaluation/markup.ts';
import { packagePath } from '../../src/package-path.ts';
import { hashFraction } from './random.ts';

const HELD_OUT_SHARE = 0.07;

/** The validator must learn from the mistakes made on unseen text, so the networks never see these. */
export const isHeldOut = ({ id }: LabelledPost): boolean => hashFraction(id) < HELD_OUT_SHARE;

export const readPosts = (files: readonly string[]): LabelledPost[] =>
  files.flatMap((file) => parseMarkup(readFileSync(file, 'utf8')));

export function writtenPostFiles(): string[] {
  const folder = packagePath('data/posts');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .map((name) => join(folder, name));
}

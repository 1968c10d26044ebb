import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { parseMarkup } from '../src/evaluation/markup.ts';

const MODULE = 'virtual:sample-posts';
const FOLDER = join(import.meta.dirname, '../data/posts');
const SIZE = 400;

// Posts on one subject, here anxiety and depression, repeat each other enough for counts to mean something.
const ON_SUBJECT = /^(anx|axr|dep)-/;

function drawSample(): { id: string; text: string }[] {
  const posts = readdirSync(FOLDER)
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .flatMap((name) => parseMarkup(readFileSync(join(FOLDER, name), 'utf8')))
    .filter(({ id }) => ON_SUBJECT.test(id));
  return Array.from({ length: SIZE }, (_, index) => {
    const { id, text } = posts[Math.floor((index * posts.length) / SIZE)]!;
    return { id, text };
  });
}

/** Provides an evenly spaced draw of the project's fictional posts, without their labels, as a module. */
export const samplePosts = (): Plugin => ({
  name: 'sample-posts',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
  load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(drawSample())}` : undefined),
});

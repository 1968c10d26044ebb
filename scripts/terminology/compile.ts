// Compiles models/terminology.bin. Usage: npm run terminology -- [--sources DIR] [--out FILE] [MORE_POSTS...]
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parseMarkup } from '../../src/evaluation/markup.ts';
import { packagePath } from '../../src/package-path.ts';
import { compileTerminology } from '../../src/terminology/compile.ts';
import { groupBy } from './merge.ts';
import { readOwnLayer } from './own-layer.ts';
import { buildRecords } from './records.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sources: { type: 'string', default: packagePath('.cache/terminology') },
    posts: { type: 'string', default: packagePath('data/posts') },
    out: { type: 'string', default: packagePath('models/terminology.bin') },
  },
});

execFileSync(packagePath('scripts/terminology/fetch-sources.sh'), [values.sources], { stdio: 'inherit' });
const postFiles = readdirSync(values.posts).filter((file) => file.endsWith('.txt')).sort();
const posts = [...postFiles.map((file) => join(values.posts, file)), ...positionals].flatMap((path) => parseMarkup(readFileSync(path, 'utf8')));

const { records, sightings } = buildRecords(values.sources, readOwnLayer(packagePath('data/terminology')), posts);
const file = compileTerminology(records);
writeFileSync(values.out, file);

const unknown = [...groupBy(sightings, ({ conceptId, standardName }) => (!conceptId && standardName ? [standardName] : []))]
  .map(([name, group]) => ({ name, count: new Set(group.map(({ post }) => post)).size }))
  .filter(({ count }) => count > 1)
  .sort((a, b) => b.count - a.count);
console.log(`${records.concepts.length} concepts from ${posts.length} posts and the sources, in ${(file.length / 1e6).toFixed(1)} MB.`);
console.log(`Standard names that no concept has: ${unknown.map(({ name, count }) => `${name} (${count})`).join(', ')}`);

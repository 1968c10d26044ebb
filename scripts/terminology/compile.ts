// Compiles models/terminology.bin. docs/terminology.md lists the options.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parseMarkup } from '../../src/evaluation/markup.ts';
import { packagePath } from '../../src/package-path.ts';
import { compileTerminology } from '../../src/terminology/compile/compile-terminology.ts';
import { groupBy } from '../../src/terminology/lists.ts';
import { fitVectors, vectorsIn } from './fit-vectors.ts';
import { readOwnLayer } from './own-layer.ts';
import { buildRecords } from './records.ts';

const SHIPPED = packagePath('models/terminology.bin');
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sources: { type: 'string', default: packagePath('.cache/terminology') },
    posts: { type: 'string', default: packagePath('data/posts') },
    fit: { type: 'boolean' },
    python: { type: 'string', default: 'python3' },
    out: { type: 'string', default: SHIPPED },
  },
});

execFileSync(packagePath('scripts/terminology/fetch-sources.sh'), [values.sources], { stdio: 'inherit' });
const postFiles = readdirSync(values.posts)
  .filter((file) => file.endsWith('.txt'))
  .sort();
const posts = [...postFiles.map((file) => join(values.posts, file)), ...positionals].flatMap((path) =>
  parseMarkup(readFileSync(path, 'utf8')),
);

const { records, sightings, everydayWords } = buildRecords(
  values.sources,
  readOwnLayer(packagePath('data/terminology')),
  posts,
);
const vectors = values.fit ? fitVectors(records, everydayWords, values.sources, values.python) : vectorsIn(SHIPPED);
const file = compileTerminology({ ...records, vectors });
writeFileSync(values.out, file);

const unknown = [
  ...groupBy(sightings, ({ conceptId, standardName }) => (!conceptId && standardName ? [standardName] : [])),
]
  .map(([name, group]) => ({ name, count: new Set(group.map(({ post }) => post)).size }))
  .filter(({ count }) => count > 1)
  .sort((a, b) => b.count - a.count);
console.log(
  `${records.concepts.length} concepts from ${posts.length} posts and the sources, in ${(file.length / 1e6).toFixed(1)} MB.`,
);
console.log(`Standard names that no concept has: ${unknown.map(({ name, count }) => `${name} (${count})`).join(', ')}`);

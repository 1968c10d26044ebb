// Speed and memory of the terminology, in CPU time on one core. Usage: tsx bench/terminology.ts POSTS.jsonl.gz [FILE]
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { splitWords } from '../src/domain/words.ts';
import { loadTerminology } from '../src/terminology/load.ts';

const [postsPath, file] = process.argv.slice(2);
if (!postsPath) throw new Error('Give a gzipped JSON Lines file of posts, each with a "text".');

function timed<Result>(work: () => Result) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

const memoryBefore = process.memoryUsage.rss();
const { result: terminology, ms: loadMs } = timed(() => loadTerminology(file));
console.log(`load: ${loadMs.toFixed(0)} ms, ${((process.memoryUsage.rss() - memoryBefore) / 1e6).toFixed(0)} MB`);

const lines = gunzipSync(readFileSync(postsPath)).toString().trim().split('\n');
const texts = lines.map((line): string => JSON.parse(line).text);
const wordCount = texts.reduce((sum, text) => sum + text.split(/\s+/).length, 0);
for (const pass of ['first', 'second']) {
  const { ms } = timed(() => texts.forEach((text) => terminology.read(text, splitWords(text))));
  console.log(`split and read, ${pass} pass: ${Math.round((wordCount / ms) * 1000)} words/s`);
}

// A match with the two words after it is a phrase that no term holds, so it takes the slowest path.
const readings = texts.slice(0, 1000).map((text) => {
  const words = splitWords(text);
  return { reading: terminology.read(text, words), end: words.length - 1 };
});
const count = readings.reduce((sum, { reading }) => sum + reading.matches.length, 0);
for (const [name, extra] of [
  ['known terms', 0],
  ['unseen phrases', 2],
] as const) {
  const { ms } = timed(() => {
    for (const { reading, end } of readings)
      for (const { firstWord, lastWord, type } of reading.matches)
        reading.link(firstWord, Math.min(lastWord + extra, end), type);
  });
  console.log(`link, ${name}: ${(ms / count).toFixed(3)} ms a mention`);
}

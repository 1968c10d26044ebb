// npm run bench -- [POSTS] [--limit N] [--gold LABELLED]
import { parseArgs } from 'node:util';
import { readPosts } from '../scripts/training/posts.ts';
import { MAX_TEXT_CHARACTERS } from '../src/domain/text-limit.ts';
import { createExtractor } from '../src/extraction/extractor.ts';
import { compareWithMedspacy } from './peers/medspacy.ts';
import { bertBase, distilbertTagger } from './peers/transformers.ts';
import { measureStartUp } from './speed/start-up.ts';
import { cpuSeconds, readTexts } from './speed/texts.ts';
import { race } from './speed/throughput.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { limit: { type: 'string' }, gold: { type: 'string' } },
});
const texts = (await readTexts(positionals[0])).slice(0, Number(values.limit ?? Infinity));

const { seconds, megabytes, millisecondsPerPost } = await measureStartUp(texts.slice(0, 300));
console.log(
  `Server: first answer ${seconds.toFixed(2)} s after start; then ${millisecondsPerPost.toFixed(1)} ms a post, in ${megabytes.toFixed(0)} MB`,
);

const [extractor, bert, distilbert] = [await createExtractor(), await bertBase(), await distilbertTagger()];
const tokensOf = new Map(texts.map((text) => [text, bert.tokenize(text)]));
const tokens = (text: string) => tokensOf.get(text) ?? bert.tokenize(text);
const contenders = [
  { name: 'Anamnesis, whole pipeline', stride: 1, run: (text: string) => extractor.extract(text) },
  { name: 'DistilBERT tagger, int8, transformers.js', stride: 10, run: distilbert },
  { name: 'BERT-base, fp32, bare pass', stride: 40, run: (text: string) => bert.run(tokens(text)) },
];
const rates = await race(contenders, texts, (text) => tokens(text).length);
console.log(`${texts.length} posts, one core:`);
console.table(
  Object.fromEntries(
    contenders.map(({ name }, at) => [
      name,
      { 'tokens/s': Math.round(rates[at]!), 'ours, times as fast': Number((rates[0]! / rates[at]!).toFixed(1)) },
    ]),
  ),
);

for (const length of [20_000, MAX_TEXT_CHARACTERS]) {
  const text = texts.join('\n').slice(0, length);
  console.log(
    `One text of ${text.length} characters: ${(await cpuSeconds(() => extractor.extract(text))).toFixed(2)} s`,
  );
}

await compareWithMedspacy(texts, values.gold ? readPosts([values.gold]) : [], extractor);

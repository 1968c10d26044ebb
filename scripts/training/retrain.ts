// npm run train. docs/training.md has the options.
// Every stage keeps its result in --work, so a run that was interrupted goes on where it stopped.
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadCascade } from '../../src/extraction/extractor.ts';
import { packagePath } from '../../src/package-path.ts';
import { loadTerminology } from '../../src/terminology/load.ts';
import { bearPost, isBearTest, readBearTweets, readPhee } from './corpora.ts';
import { type Source, swapPools, writeEpoch } from './epochs.ts';
import { writeManifest } from './manifest.ts';
import { isHeldOut, readPosts, writtenPostFiles } from './posts.ts';
import { trainingPython } from './python.ts';
import { writeValidatorExamples } from './validator-examples.ts';
import { prepareVocabulary } from './vocabulary.ts';

const TEACHER = 'sentence-transformers/all-MiniLM-L12-v2';
const STUDENT = 'sentence-transformers/all-MiniLM-L6-v2';

const { values: flags } = parseArgs({
  options: {
    posts: { type: 'string', multiple: true, default: [] },
    corpora: { type: 'string' },
    calibrate: { type: 'string' },
    student: { type: 'string', default: 'bert' },
    epochs: { type: 'string', default: '6' },
    work: { type: 'string', default: packagePath('.cache/training') },
    out: { type: 'string', default: packagePath('.cache/trained') },
  },
});
const python = trainingPython();
const inWork = (name: string) => join(flags.work, name);
const epochs = Number(flags.epochs);
for (const folder of [flags.work, flags.out]) mkdirSync(folder, { recursive: true });

const labelled = readPosts([...flags.posts, ...writtenPostFiles()]);
const posts = labelled.filter((post) => !isHeldOut(post));
const sources: Source[] = [{ posts, share: 1 }];
if (flags.corpora) {
  const tweets = readBearTweets(join(flags.corpora, 'bear/bear.jsonl.gz')).filter((tweet) => !isBearTest(tweet));
  sources.push(
    { posts: tweets.map(bearPost), share: 1 },
    { posts: readPhee(join(flags.corpora, 'phee/train.jsonl.gz')), share: 0.06 },
  );
}

const terminology = loadTerminology();
const tokenizer = await prepareVocabulary(STUDENT, posts, flags.work);
const plan = { sources, pools: swapPools(posts, terminology), terminology, tokenizer };
for (let epoch = 0; epoch < 2 * epochs; epoch++)
  if (!existsSync(inWork(`epoch-${epoch}.jsonl`))) writeEpoch(plan, flags.work, epoch);

const train = (name: string, ...args: string[]) =>
  python('training/train.py', ['--examples', flags.work, '--epochs', flags.epochs, '--out', inWork(name), ...args]);
train('teacher.pt', '--pretrained', TEACHER, '--rate', '1.6e-4');
train(
  `${flags.student}.pt`,
  '--pretrained',
  STUDENT,
  '--encoder',
  flags.student,
  '--teacher',
  inWork('teacher.pt'),
  '--first-epoch',
  flags.epochs,
);

python('training/export.py', [inWork(`${flags.student}.pt`), flags.out]);
copyFileSync(inWork('tokenizer.json'), join(flags.out, 'tokenizer.json'));
// The cascade loads only from a whole folder, and the validator is fitted to what the cascade proposes.
writeFileSync(join(flags.out, 'validator.json'), '[]');
writeManifest(flags.out);
const cascade = await loadCascade({ models: flags.out, terminology });
await writeValidatorExamples(cascade, labelled.filter(isHeldOut), inWork('candidates.jsonl'));
if (flags.calibrate) await writeValidatorExamples(cascade, readPosts([flags.calibrate]), inWork('calibration.jsonl'));
const calibration = flags.calibrate ? ['--calibration', inWork('calibration.jsonl')] : [];
python('training/fit_validator.py', [inWork('candidates.jsonl'), join(flags.out, 'validator.json'), ...calibration]);
writeManifest(flags.out);
console.log(`The weights are in ${flags.out}. Score them with: anamnesis evaluate GOLD --models ${flags.out}`);

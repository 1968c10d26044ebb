import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pythonWith } from '../../scripts/training/python.ts';
import type { Extraction, Extractor } from '../../src/domain/extraction.ts';
import type { LabelledPost } from '../../src/domain/labelled-post.ts';
import type { Mention } from '../../src/domain/mention.ts';
import { splitWords } from '../../src/domain/words.ts';
import { evaluate } from '../../src/evaluation/evaluate.ts';
import { loadTerminology } from '../../src/terminology/load.ts';
import { cpuSeconds } from '../speed/texts.ts';
import { PEERS } from './transformers.ts';

/** Our dictionary step beside medspaCy's matcher and ConText, and the mentions and negation of both on `gold`. */
export async function compareWithMedspacy(
  texts: readonly string[],
  gold: readonly LabelledPost[],
  extractor: Extractor,
): Promise<void> {
  const terminology = loadTerminology();
  const terms = (['DISEASE', 'SYMPTOM', 'TREATMENT', 'TEST'] as const).flatMap((type) =>
    terminology.familiarTerms(type).map(({ text }) => [text, type]),
  );
  const job = join(PEERS, 'medspacy-job.json');
  writeFileSync(job, JSON.stringify({ terms, timed: texts, scored: gold.map(({ text }) => text) }));
  const printed = pythonWith('medspacy', 'bench/peers/requirements.txt')('bench/peers/run_medspacy.py', [job], {
    capture: true,
  });
  rmSync(job);
  const peer: { seconds: number; found: Mention[][] } = JSON.parse(printed);
  const seconds = await cpuSeconds(() => texts.forEach((text) => terminology.read(text, splitWords(text))));
  const words = texts.reduce((sum, text) => sum + text.split(/\s+/).length, 0);
  console.log(
    `Dictionary step ${Math.round(words / seconds)} words/s; medspaCy with ${terms.length} of our terms ${Math.round(words / peer.seconds)}: ${(peer.seconds / seconds).toFixed(1)} times as fast`,
  );
  if (gold.length === 0) return;

  const ours: Extraction[] = [];
  for (const { text } of gold) ours.push(await extractor.extract(text));
  const theirs = peer.found.map((mentions) => ({
    mentions: mentions.map((mention) => ({ ...mention, concept: { id: '', name: '' } })),
    relations: [],
  }));
  for (const [name, results] of [
    ['Anamnesis', ours],
    ['medspaCy', theirs],
  ] as const) {
    const { mention, negated } = evaluate(gold, results).scores;
    console.log(`${name}: mention F1 ${mention.f1.toFixed(3)}, negation F1 ${negated.f1.toFixed(3)}`);
  }
}

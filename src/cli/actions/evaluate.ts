import { readFile } from 'node:fs/promises';
import { type Extraction, STRATEGIES, type Strategy } from '../../domain/extraction.ts';
import type { LabelledPost } from '../../domain/labelled-post.ts';
import { evaluate, type Evaluation, MEASURES } from '../../evaluation/evaluate.ts';
import { parseLabelledPosts } from '../../evaluation/labelled-file.ts';
import { createExtractor, type ExtractorSettings } from '../../extraction/extractor.ts';
import { messageOf, printLines } from '../terminal.ts';

interface EvaluateFlags extends Pick<ExtractorSettings, 'models' | 'validator'> {
  readonly strategy?: readonly Strategy[];
  readonly threshold: number;
  readonly format: 'text' | 'json';
}

async function readGold(path: string): Promise<LabelledPost[]> {
  try {
    return parseLabelledPosts(new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path)));
  } catch (cause) {
    throw new Error(`${path}: ${messageOf(cause)}`, { cause });
  }
}

function table(strategy: Strategy, { scores, hammingLoss }: Evaluation): string[] {
  const row = (name: string, cells: readonly string[]) =>
    name.padEnd(22) + cells.map((cell) => cell.padStart(10)).join('');
  const rows = MEASURES.map((measure) => {
    const { precision, recall, f1, jaccard, gold } = scores[measure];
    const figures = [precision, recall, f1, jaccard].map((figure) => (gold === 0 ? '-' : figure.toFixed(3)));
    return row(measure.replace(/^\w+\./, '  '), [...figures, String(gold)]);
  });
  return [
    row(strategy, ['precision', 'recall', 'F1', 'Jaccard', 'labelled']),
    ...rows,
    `Hamming loss: mentions ${hammingLoss.mention.toFixed(4)}, relations ${hammingLoss.relation.toFixed(4)}`,
    '',
  ];
}

export async function evaluateFiles(paths: readonly string[], flags: EvaluateFlags): Promise<void> {
  const { strategy: strategies = STRATEGIES, threshold, format, models, validator } = flags;
  const posts = (await Promise.all(paths.map(readGold))).flat();
  const extractor = await createExtractor({ models, validator });
  const evaluations: Partial<Record<Strategy, Evaluation>> = {};
  for (const strategy of strategies) {
    const results: Extraction[] = [];
    for (const { text } of posts) results.push(await extractor.extract(text, { strategy, threshold }));
    evaluations[strategy] = evaluate(posts, results);
    if (format === 'text') await printLines(table(strategy, evaluations[strategy]));
  }
  if (format === 'json') await printLines([JSON.stringify(evaluations)]);
}

import { availableParallelism } from 'node:os';
import { pMapIterable } from 'p-map';
import type { Extraction, ExtractOptions } from '../../domain/extraction.ts';
import { peek } from '../../import/streams.ts';
import type { ImportedDocument } from '../../import/to-document.ts';
import { loadTerminology } from '../../terminology/load.ts';
import type { Terminology } from '../../terminology/terminology.ts';
import { toApiShape } from '../api-shape.ts';
import { describeRelation } from '../describe-relation.ts';
import { listInputs, readInputs, STANDARD_INPUT, type InputRow } from '../input-files.ts';
import { TEXT_ROLES, toReadOptions, type ReadingFlags } from '../options/reading.ts';
import { printable, printableJson, printLines, reportFailure } from '../terminal.ts';

interface ExtractFlags extends ReadingFlags, ExtractOptions {
  readonly format: 'text' | 'jsonl';
  readonly validator?: string;
}

interface Engine {
  extract(text: string): Promise<Extraction>;
  readonly concurrency: number;
  close?(): Promise<void>;
}

/** Fewer documents than this are done before threads would have loaded the models. */
const DOCUMENTS_WORTH_THREADS = 100;
const MAX_THREADS = 8;

async function startEngine(isLarge: boolean, terminology: Terminology, flags: ExtractFlags): Promise<Engine> {
  const { strategy, threshold, validator } = flags;
  const options = { strategy, threshold };
  const size = Math.min(availableParallelism(), MAX_THREADS);
  if (isLarge && size > 1) {
    const pool = (await import('../../extraction/pool.ts')).createExtractorPool({ size, validator });
    const extract = (text: string) => pool.extract(text, options, { background: true });
    return { extract, concurrency: 4 * size, close: pool.close };
  }
  const extractor = await (await import('../../extraction/extractor.ts')).createExtractor({ terminology, validator });
  return { extract: (text) => extractor.extract(text, options), concurrency: 1 };
}

async function* reportingProblems(rows: AsyncIterable<InputRow>): AsyncIterable<ImportedDocument> {
  for await (const row of rows)
    if ('problem' in row) reportFailure(`${row.place}: ${row.problem}`);
    else yield row.document;
}

export async function extract(paths: readonly string[], flags: ExtractFlags): Promise<void> {
  const { format } = flags;
  const options = toReadOptions(flags, TEXT_ROLES);
  const inputs = await listInputs(paths.length > 0 ? paths : [STANDARD_INPUT], options);
  if (paths.length === 0 && process.stdin.isTTY) process.stderr.write('Type or paste a text, then press Ctrl-D.\n');

  // A pipe is not read ahead: its writer may be waiting for each answer.
  const readAhead = inputs.some(({ path }) => path === STANDARD_INPUT) ? 0 : DOCUMENTS_WORTH_THREADS;
  const [head, documents] = await peek(
    reportingProblems(readInputs(inputs, options)),
    ({ length }) => length >= readAhead,
  );
  const terminology = loadTerminology();
  const engine = await startEngine(head.length === DOCUMENTS_WORTH_THREADS, terminology, flags);

  async function describe({ id, text }: ImportedDocument): Promise<string[]> {
    const extraction = await engine.extract(text);
    if (format === 'jsonl') return [printableJson({ id, text, ...toApiShape(extraction, terminology) })];
    const lines = extraction.relations.map(describeRelation);
    const isOnlyDocument = inputs.length === 1 && id === inputs[0]!.name;
    if (!isOnlyDocument) return [printable(id), ...lines.map((line) => `  ${line}`)];
    if (lines.length === 0 && process.stderr.isTTY) process.stderr.write('No relations found.\n');
    return lines;
  }

  try {
    for await (const lines of pMapIterable(documents, describe, { concurrency: engine.concurrency }))
      await printLines(lines);
  } finally {
    await engine.close?.();
  }
}

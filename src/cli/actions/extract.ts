import { availableParallelism } from 'node:os';
import { pMapIterable } from 'p-map';
import type { Extraction, ExtractOptions } from '../../domain/extraction.ts';
import { peek } from '../../import/streams.ts';
import type { ImportedDocument } from '../../import/to-document.ts';
import { loadTerminology } from '../../terminology/load.ts';
import { toApiShape } from '../api-shape.ts';
import { describeRelation } from '../describe-relation.ts';
import { listInputs, readInputs, STANDARD_INPUT, type InputRow } from '../input-files.ts';
import type { ConnectionFlags } from '../options/connection.ts';
import { TEXT_ROLES, toReadOptions, type ReadingFlags } from '../options/reading.ts';
import { printable, printableJson, printLines, reportFailure } from '../terminal.ts';

interface ExtractFlags extends ReadingFlags, ExtractOptions {
  readonly format: 'text' | 'jsonl';
  readonly validator?: string;
}

interface Engine {
  extract(text: string): Promise<Extraction>;
  inApiShape(extraction: Extraction): object;
  readonly concurrency: number;
  close?(): Promise<void>;
}

/** Fewer documents than this are done before threads would have loaded the models. */
const DOCUMENTS_WORTH_THREADS = 100;
const MAX_THREADS = 8;

async function startEngine(isLarge: boolean, flags: ExtractFlags): Promise<Engine> {
  const terminology = loadTerminology();
  const inApiShape = (extraction: Extraction) => toApiShape(extraction, terminology);
  const { strategy, threshold, validator } = flags;
  const options = { strategy, threshold };
  const size = Math.min(availableParallelism(), MAX_THREADS);
  if (isLarge && size > 1) {
    const pool = (await import('../../extraction/pool.ts')).createExtractorPool({ size, validator });
    const extract = (text: string) => pool.extract(text, options, { background: true });
    return { extract, inApiShape, concurrency: 4 * size, close: pool.close };
  }
  const extractor = await (await import('../../extraction/extractor.ts')).createExtractor({ terminology, validator });
  return { extract: (text) => extractor.extract(text, options), inApiShape, concurrency: 1 };
}

async function* reportingProblems(rows: AsyncIterable<InputRow>): AsyncIterable<ImportedDocument> {
  for await (const row of rows)
    if ('problem' in row) reportFailure(`${row.place}: ${row.problem}`);
    else yield row.document;
}

export async function extract(paths: readonly string[], flags: ExtractFlags, served?: ConnectionFlags): Promise<void> {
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

  async function describe(engine: Engine, { id, text }: ImportedDocument): Promise<string[]> {
    const extraction = await engine.extract(text);
    if (format === 'jsonl') return [printableJson({ id, text, ...engine.inApiShape(extraction) })];
    const lines = extraction.relations.map(describeRelation);
    const isOnlyDocument = inputs.length === 1 && id === inputs[0]!.name;
    if (!isOnlyDocument) return [printable(id), ...lines.map((line) => `  ${line}`)];
    if (lines.length === 0 && process.stderr.isTTY) process.stderr.write('No relations found.\n');
    return lines;
  }

  async function printAll(engine: Engine): Promise<void> {
    const { concurrency } = engine;
    try {
      for await (const lines of pMapIterable(documents, (it) => describe(engine, it), { concurrency }))
        await printLines(lines);
    } finally {
      await engine.close?.();
    }
  }

  if (!served) return printAll(await startEngine(head.length === DOCUMENTS_WORTH_THREADS, flags));
  const [{ withApi }, { servedExtractor }] = await Promise.all([
    import('../api-client.ts'),
    import('../served-extractor.ts'),
  ]);
  await withApi(served, (api) =>
    printAll({ extract: servedExtractor(api, flags), inApiShape: (it) => it, concurrency: head.length > 1 ? 4 : 1 }),
  );
}

import type { Extractor } from '../domain/extraction.ts';
import { loadTerminology } from '../terminology/load.ts';
import { assemble, inReadingOrder, rounded } from './assemble.ts';
import { type CascadeParts, runCascade } from './cascade.ts';
import { readModelFile, readModelVersion, SHIPPED_MODELS } from './model-files.ts';
import { loadNetworks } from './networks.ts';
import { checkRequest } from './request.ts';
import { SPAN_CHOOSERS } from './strategy.ts';
import { createTokenizer } from './tokenizer.ts';
import { headValidator } from './validator.ts';

export interface ExtractorSettings {
  /** A folder of weights that `npm run train` wrote. The shipped ones by default. */
  readonly models?: string;
  readonly terminology?: CascadeParts['terminology'];
  /** A hub name or folder: an ONNX encoder or NLI model that gives a second, zero-shot opinion on each relation. */
  readonly validator?: string;
}

export async function loadCascade({
  models = SHIPPED_MODELS,
  terminology,
}: ExtractorSettings = {}): Promise<CascadeParts> {
  return {
    encode: await loadNetworks(models),
    tokenizer: createTokenizer(JSON.parse(readModelFile(models, 'tokenizer.json').toString())),
    terminology: terminology ?? loadTerminology(),
  };
}

export interface LoadedExtractor extends Extractor {
  /** The same networks, reading with a tenant's terminology. */
  withTerminology(terminology: CascadeParts['terminology']): Extractor;
}

export async function createExtractor(settings: ExtractorSettings = {}): Promise<LoadedExtractor> {
  const { models = SHIPPED_MODELS, validator } = settings;
  const cascade = await loadCascade(settings);
  const head = headValidator(JSON.parse(readModelFile(models, 'validator.json').toString()));
  const validate = validator ? await (await import('./zero-shot.ts')).withZeroShot(head, validator) : head;
  const modelVersion = readModelVersion(models);

  const withTerminology = (terminology: CascadeParts['terminology']): Extractor => ({
    modelVersion,
    async extract(text, options = {}) {
      const { strategy, threshold, includeRejected } = checkRequest(text, options);
      const { mentions: found, candidates } = await runCascade(
        { ...cascade, terminology },
        text,
        SPAN_CHOOSERS[strategy],
      );
      const confidences = await validate(text, candidates);
      const judged = candidates
        .map((candidate, at) => ({ ...candidate, confidence: rounded(confidences[at]!) }))
        .sort(inReadingOrder);
      const accepted = judged.filter(({ confidence }) => confidence >= threshold);
      const rejected = includeRejected ? judged.filter(({ confidence }) => confidence < threshold) : [];
      const { mentions, relations } = assemble(text, found, accepted);
      return { modelVersion, mentions, relations: relations(accepted), rejectedRelations: relations(rejected) };
    },
  });
  return { ...withTerminology(cascade.terminology), withTerminology };
}

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LabelledPost } from '../../src/domain/labelled-post.ts';
import { createTokenizer, type Tokenizer } from '../../src/extraction/tokenizer.ts';
import { SCHEME } from './scheme.ts';

interface TokenizerDefinition {
  readonly model: { readonly vocab: Readonly<Record<string, number>> };
}

/** Treatments of one word that several posts name and that the pretrained vocabulary breaks into pieces. */
function drugNames(posts: readonly LabelledPost[], pretrained: TokenizerDefinition): string[] {
  const counts = new Map<string, number>();
  for (const { text, mentions } of posts) {
    const names = mentions
      .filter(({ type }) => type === 'TREATMENT')
      .map(({ start, end }) => text.slice(start, end).toLowerCase());
    for (const name of new Set(names)) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const isNew = (name: string) => /^[a-z]{4,}$/.test(name) && !Object.hasOwn(pretrained.model.vocab, name);
  return [...counts].flatMap(([name, count]) => (count >= 3 && isNew(name) ? [name] : [])).sort();
}

/** The tokenizer with each name as one token, and for each the pretrained tokens whose mean is its vector. */
function withWholeWords(pretrained: TokenizerDefinition, names: readonly string[]) {
  const tokenizer = createTokenizer(structuredClone(pretrained));
  const size = Object.keys(pretrained.model.vocab).length;
  const vocab = { ...pretrained.model.vocab, ...Object.fromEntries(names.map((name, at) => [name, size + at])) };
  return {
    definition: { ...pretrained, model: { ...pretrained.model, vocab } },
    addedTokens: names.map((name) => [...tokenizer.encode(name).ids, ...tokenizer.encode('medication').ids]),
  };
}

/** Writes tokenizer.json and scheme.json into the folder, unless a run that is being resumed has done so. */
export async function prepareVocabulary(
  hubName: string,
  posts: readonly LabelledPost[],
  folder: string,
): Promise<Tokenizer> {
  const path = join(folder, 'tokenizer.json');
  if (!existsSync(path)) {
    const response = await fetch(`https://huggingface.co/${hubName}/resolve/main/tokenizer.json`);
    if (!response.ok) throw new Error(`The tokenizer of ${hubName} cannot be fetched: HTTP ${response.status}.`);
    const pretrained = (await response.json()) as TokenizerDefinition;
    const { definition, addedTokens } = withWholeWords(pretrained, drugNames(posts, pretrained));
    writeFileSync(join(folder, 'scheme.json'), JSON.stringify({ ...SCHEME, addedTokens }));
    writeFileSync(path, JSON.stringify(definition));
  }
  return createTokenizer(JSON.parse(readFileSync(path, 'utf8')));
}

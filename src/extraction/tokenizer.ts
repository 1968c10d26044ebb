import { BertTokenizer } from '@xenova/transformers';
import { LINE_BREAK } from '../domain/words.ts';

export interface WordTokens {
  readonly ids: readonly number[];
  /** The encoder is uncased, so letter case reaches it this way: 0 lower, 1 Capitalised, 2 UPPER. */
  readonly shape: number;
}

export interface Tokenizer {
  readonly startId: number;
  readonly endId: number;
  encode(word: string): WordTokens;
}

const CACHED_WORDS = 50_000;
// No real word is this long, and WordPiece takes time that is quadratic in a word's length.
const READ_CHARACTERS = 40;
export const MAX_WORD_TOKENS = 12;

function shapeOf(word: string): number {
  if (word === word.toLowerCase()) return 0;
  return word.length > 1 && /^\p{Lu}{2}/u.test(word) ? 2 : 1;
}

/** `definition` is the content of a WordPiece tokenizer.json. It gives no offsets, so words are encoded one by one. */
export function createTokenizer(definition: object): Tokenizer {
  const wordPieces = new BertTokenizer(definition, {});
  const [startId, endId, unknownId] = wordPieces.model.convert_tokens_to_ids(['[CLS]', '[SEP]', '[UNK]']);
  const cache = new Map<string, WordTokens>();

  function encode(word: string): WordTokens {
    const head = word.length > READ_CHARACTERS ? word.slice(0, READ_CHARACTERS) : word;
    let tokens = cache.get(head);
    if (tokens) return tokens;
    const plain =
      head === LINE_BREAK
        ? '¶'
        : head
            .replace(/[’‘`´]/g, "'")
            .replace(/[“”]/g, '"')
            .normalize('NFKC');
    const ids = wordPieces.encode(plain, null, { add_special_tokens: false }).slice(0, MAX_WORD_TOKENS);
    tokens = { ids: ids.length > 0 ? ids : [unknownId!], shape: shapeOf(head) };
    if (cache.size >= CACHED_WORDS) cache.clear();
    // A slice would keep the whole text that it came from alive.
    cache.set(structuredClone(head), tokens);
    return tokens;
  }

  return { startId: startId!, endId: endId!, encode };
}

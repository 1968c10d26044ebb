import { JSONParser, TokenType } from '@streamparser/json';
import { AnamnesisError } from '../domain/errors.ts';
import { fieldNamed, isRecord, textNames, whyNoText } from './columns.ts';
import type { ReadOptions } from './options.ts';
import { badInput, overLimit, type BadRow, type Row } from './row.ts';
import { LINE_TOO_LONG, peek, splitLines } from './streams.ts';

/** An array's items stream. Any other value is held whole, an object around the array too. */
const MAX_VALUE_CHARACTERS = 100_000_000;
const MAX_DEPTH = 100;

const toRow = (value: unknown, place: string): Row | BadRow =>
  isRecord(value) ? { place, fields: value } : { place, problem: 'It is not a JSON object.' };

/** `{"posts": [...]}` stands for its one list of objects, unless it has a text of its own. */
function unwrap(value: unknown, options: ReadOptions): readonly unknown[] {
  if (!isRecord(value)) return [value];
  const textsOf = (fields: Row['fields']) => textNames((name) => typeof fieldNamed(fields, name) === 'string', options);
  const lists = Object.values(value).filter(
    (list): list is Row['fields'][] => Array.isArray(list) && isRecord(list[0]),
  );
  const [own] = textsOf(value);
  if (!own) return lists.length === 1 ? lists[0]! : [value];
  // A post with its replies, or an API's envelope: {"message": "OK", "data": [{"review": ...}]}.
  const inner = lists.flatMap(([first]) => textsOf(first!)).find((name) => name !== own);
  if (inner && own !== 'text') throw badInput(whyNoText([own, inner], options));
  return [value];
}

async function* readValues(
  chunks: AsyncIterable<string>,
  isArray: boolean,
  options: ReadOptions,
): AsyncIterable<Row | BadRow> {
  const parser = new JSONParser({ paths: [isArray ? '$.*' : '$'], keepStack: false, separator: '' });
  const rows: (Row | BadRow)[] = [];
  let count = 0;
  let held = 0;
  let depth = 0;
  parser.onToken = ({ token }) => {
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if ((token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) && ++depth > MAX_DEPTH)
      throw overLimit('The nesting of the JSON', MAX_DEPTH, 'levels');
  };
  parser.onValue = ({ value }) => {
    held = 0;
    for (const item of isArray ? [value] : unwrap(value, options)) rows.push(toRow(item, `item ${++count}`));
  };
  function* feed(step: () => void): Iterable<Row | BadRow> {
    try {
      step();
    } catch (error) {
      if (error instanceof AnamnesisError) throw error;
      // The parser's message quotes the file.
      const where = count === 0 ? 'before the end of its first item' : `after item ${count}`;
      throw badInput(`The JSON is not valid ${where}. Look for a comment, a stray comma or a missing end.`);
    } finally {
      yield* rows.splice(0);
    }
  }

  for await (const chunk of chunks) {
    held += chunk.length;
    if (held > MAX_VALUE_CHARACTERS) throw overLimit('One JSON value', MAX_VALUE_CHARACTERS, 'characters');
    yield* feed(() => parser.write(chunk));
  }
  yield* feed(() => parser.isEnded || parser.end());
}

function parseLine(line: string | null, place: string): Row | BadRow {
  if (line === null) return { place, problem: LINE_TOO_LONG };
  try {
    return toRow(JSON.parse(line), place);
  } catch {
    return { place, problem: 'It is not valid JSON. Each line must hold one whole object.' };
  }
}

async function* readLines(chunks: AsyncIterable<string>): AsyncIterable<Row | BadRow> {
  let number = 0;
  for await (const line of splitLines(chunks)) {
    number++;
    if (line?.trim() !== '') yield parseLine(line, `line ${number}`);
  }
}

/** JSON and JSON Lines, each of which is often saved under the other's name. */
export async function* readJson(
  chunks: AsyncIterable<string>,
  format: 'json' | 'jsonl',
  options: ReadOptions,
): AsyncIterable<Row | BadRow> {
  const [head, all] = await peek(chunks, (seen) => seen.length > 100 || /\S\s*\S/.test(seen.join('')));
  const start = head.join('').trimStart();
  if (start === '') throw badInput('The file is empty.');
  const isArray = start.startsWith('[');
  const isLines = format === 'jsonl' || /^\{.*\}[ \t]*[\r\n]\s*\{/.test(start);
  yield* isLines && !isArray ? readLines(all) : readValues(all, isArray, options);
}

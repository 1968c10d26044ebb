import { AnamnesisError } from '../../domain/errors.ts';

export const MAX_QUERY_CHARACTERS = 100_000;

// SPARQL 1.1's tokens, as far as it takes to tell a keyword from the same letters in a string, IRI, name or comment.
const TOKEN = new RegExp(
  [
    /#[^\n\r]*/,
    /"""(?:\\[^]|[^\\])*?(?:"""|$)|'''(?:\\[^]|[^\\])*?(?:'''|$)/,
    /"(?:\\.|[^"\\\n\r])*"?|'(?:\\.|[^'\\\n\r])*'?/,
    /<[^<>"{}|^`\s]*>/,
    /[?$@][\p{L}\p{N}_]+/u,
    /(?:\p{L}[\p{L}\p{N}_.-]{0,100})?:(?:\\.|[\p{L}\p{N}_%:-]|\.(?=[\p{L}\p{N}_%:-]))*/u,
    /\d+|\p{L}[\p{L}\p{N}_-]*|[{}()]/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

const FORMS = ['SELECT', 'ASK', 'CONSTRUCT', 'DESCRIBE'] as const;
const UPDATES = new Set('LOAD INSERT DELETE CLEAR CREATE DROP COPY MOVE ADD WITH'.split(' '));

export interface PreparedQuery {
  readonly text: string;
  readonly form: (typeof FORMS)[number];
  /** Whether it picks its own graphs with FROM. */
  readonly hasDataset: boolean;
  readonly maxRows: number;
}

interface Token {
  readonly word: string;
  readonly start: number;
  readonly end: number;
}

function refuse(message: string): never {
  throw new AnamnesisError('BAD_USER_INPUT', message);
}

/** The tokens outside all brackets. */
function outerTokens(query: string): Token[] {
  const tokens: Token[] = [];
  let depth = 0;
  for (const { 0: written, index: start } of query.matchAll(TOKEN)) {
    const word = written.toUpperCase();
    if (word === 'SERVICE') refuse('SERVICE is refused: a query reads its collections and nothing else.');
    if (word === '{' || word === '(') depth++;
    else if (word === '}' || word === ')') depth--;
    else if (depth === 0 && !word.startsWith('#')) tokens.push({ word, start, end: start + written.length });
  }
  return tokens;
}

/** Oxigraph gives all its rows at once, so the limit has to be in the query. No line moves. */
function withLimit(query: string, tokens: readonly Token[], limit: number): string {
  const at = tokens.findIndex(({ word }) => word === 'LIMIT');
  const own = tokens[at + 1];
  if (at >= 0)
    return own && Number(own.word) > limit ? query.slice(0, own.start) + limit + query.slice(own.end) : query;
  const values = tokens.find(({ word }) => word === 'VALUES');
  return values
    ? `${query.slice(0, values.start)} LIMIT ${limit} ${query.slice(values.start)}`
    : `${query}\nLIMIT ${limit}`;
}

/**
 * Refuses with a clear reason what could not work anyway: the engine is only ever asked to query, and its
 * WebAssembly has no way to reach a network.
 */
export function prepareQuery(written: string, maxRows: number): PreparedQuery {
  if (written.length > MAX_QUERY_CHARACTERS)
    throw new AnamnesisError(
      'LIMIT_EXCEEDED',
      `The query is over the limit of ${MAX_QUERY_CHARACTERS.toLocaleString('en-US')} characters.`,
    );
  const query = written.replace(/^\ufeff/, '');
  const tokens = outerTokens(query);
  const update = tokens.find(({ word }) => UPDATES.has(word));
  if (update) refuse(`${update.word} is refused: SPARQL here is read-only.`);
  const form = FORMS.find((known) => tokens.some(({ word }) => word === known));
  if (!form) refuse('A SPARQL query starts with SELECT, ASK, CONSTRUCT or DESCRIBE, after any prefixes.');
  // One row more shows whether any were cut. A limit on CONSTRUCT would count solutions, not triples.
  const text = form === 'SELECT' ? withLimit(query, tokens, maxRows + 1) : query;
  return { text, form, hasDataset: tokens.some(({ word }) => word === 'FROM'), maxRows };
}

import { parentPort } from 'node:worker_threads';
import { namedNode, type Quad, Store, type Term } from 'oxigraph';
import type { PreparedQuery } from './query-text.ts';
import type { ResultTerm, SparqlResult } from './result.ts';

export type WorkerRequest =
  { readonly load: string; readonly graph: string } | { readonly query: PreparedQuery; readonly maxBytes: number };

/** After a fault of the kind CRASH the store cannot be trusted. */
export interface WorkerReply {
  readonly json?: string;
  readonly fault?: { readonly kind: 'QUERY' | 'SIZE' | 'CRASH'; readonly message?: string };
}

const XSD_STRING = 'http://www.w3.org/2001/XMLSchema#string';
const TRIPLE = ['subject', 'predicate', 'object'] as const;

const store = new Store();

function resultTerm(term: Term): ResultTerm {
  const { value } = term;
  if (term.termType !== 'Literal') return { type: term.termType === 'BlankNode' ? 'bnode' : 'uri', value };
  if (term.language) return { type: 'literal', value, 'xml:lang': term.language };
  return { type: 'literal', value, ...(term.datatype.value !== XSD_STRING && { datatype: term.datatype.value }) };
}

function evaluate({ text, form, hasDataset, maxRows }: PreparedQuery): SparqlResult {
  const options = { use_default_graph_as_union: !hasDataset };
  if (form === 'CONSTRUCT' || form === 'DESCRIBE') {
    const triples = store.query(text, options) as Quad[];
    const rowOf = (triple: Quad) => Object.fromEntries(TRIPLE.map((part) => [part, resultTerm(triple[part])]));
    const bindings = triples.slice(0, maxRows).map(rowOf);
    return { head: { vars: TRIPLE }, results: { bindings }, truncated: triples.length > maxRows };
  }
  const found = JSON.parse(store.query(text, { ...options, results_format: 'json' }) as string) as SparqlResult;
  const rows = found.results?.bindings;
  return { ...found, results: rows && { bindings: rows.slice(0, maxRows) }, truncated: (rows?.length ?? 0) > maxRows };
}

function answer(request: WorkerRequest): WorkerReply {
  if ('load' in request) {
    const options = { format: 'text/turtle', to_graph_name: namedNode(request.graph) };
    store.load(request.load, { ...options, lenient: true, no_transaction: true });
    return {};
  }
  const json = JSON.stringify(evaluate(request.query));
  return Buffer.byteLength(json) > request.maxBytes ? { fault: { kind: 'SIZE' } } : { json };
}

parentPort!.on('message', (request: WorkerRequest) => {
  try {
    parentPort!.postMessage(answer(request));
  } catch (error) {
    // Oxigraph refuses a query with a plain Error. A trap or a RangeError is its memory or stack running out.
    const { name, message } = error as Error;
    const isRefusal = 'query' in request && name === 'Error';
    parentPort!.postMessage({
      fault: isRefusal ? { kind: 'QUERY', message } : { kind: 'CRASH' },
    } satisfies WorkerReply);
  }
});

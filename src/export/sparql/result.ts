/** An RDF term as SPARQL 1.1's JSON results write it. */
export interface ResultTerm {
  readonly type: string;
  readonly value: string;
  readonly datatype?: string;
  readonly 'xml:lang'?: string;
}

/** SPARQL 1.1's JSON results, and whether rows were cut. A graph is rows of subject, predicate and object. */
export interface SparqlResult {
  readonly head: { readonly vars?: readonly string[] };
  readonly results?: { readonly bindings: readonly Readonly<Record<string, ResultTerm | undefined>>[] };
  readonly boolean?: boolean;
  readonly truncated: boolean;
}

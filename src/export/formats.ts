/** These hold a whole collection, or any part of it. */
export const COLLECTION_FORMATS = ['TURTLE', 'NTRIPLES', 'JSONLD', 'FHIR', 'CSV', 'JSONL', 'KGX', 'NEO4J'] as const;

/** These hold exactly one document. */
export const ANNOTATION_FORMATS = ['WEB_ANNOTATION', 'HTML', 'BRAT'] as const;

export const EXPORT_FORMATS = [...COLLECTION_FORMATS, ...ANNOTATION_FORMATS] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const IRI_STYLES = ['OBO', 'BIO2RDF'] as const;
export type IriStyle = (typeof IRI_STYLES)[number];

/** The names are ours, never a caller's words, since they end up in keys and addresses. */
export const FILE_NAMES = {
  TURTLE: ['graph.ttl'],
  NTRIPLES: ['graph.nt'],
  JSONLD: ['graph.jsonld'],
  FHIR: ['bundles.ndjson'],
  CSV: ['relations.csv'],
  JSONL: ['documents.jsonl'],
  KGX: ['nodes.tsv', 'edges.tsv'],
  NEO4J: ['nodes.csv', 'relationships.csv'],
  WEB_ANNOTATION: ['annotations.jsonld'],
  HTML: ['document.html'],
  BRAT: ['document.txt', 'document.ann', 'annotation.conf'],
} as const satisfies Record<ExportFormat, readonly string[]>;

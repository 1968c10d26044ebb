import { type FileHandle, open } from 'node:fs/promises';
import { join } from 'node:path';
import { writeBrat } from './annotated/brat.ts';
import { writeHtml } from './annotated/html.ts';
import { writeWebAnnotations } from './annotated/web-annotation.ts';
import { type ExtractedDocument, toExportDocument } from './export-document.ts';
import { writeFhir } from './fhir/bundle.ts';
import { type ExportFormat, FILE_NAMES } from './formats.ts';
import { writeJsonLines } from './jsonl.ts';
import { rdfWriter } from './rdf/graph.ts';
import { JSONLD, NTRIPLES, TURTLE } from './rdf/syntaxes.ts';
import type { ExportRequest } from './request.ts';
import { writeCsv } from './tables/csv.ts';
import { writeKgx, writeNeo4j } from './tables/property-graph.ts';
import type { Chunk, ExportSettings, Writer } from './writer.ts';

const WRITERS: Readonly<Record<ExportFormat, Writer>> = {
  TURTLE: rdfWriter(TURTLE),
  NTRIPLES: rdfWriter(NTRIPLES),
  JSONLD: rdfWriter(JSONLD),
  FHIR: writeFhir,
  CSV: writeCsv,
  JSONL: writeJsonLines,
  KGX: writeKgx,
  NEO4J: writeNeo4j,
  WEB_ANNOTATION: writeWebAnnotations,
  HTML: writeHtml,
  BRAT: writeBrat,
};

const WRITE_AT_CHARACTERS = 64_000;

type Documents = AsyncIterable<ExtractedDocument> | Iterable<ExtractedDocument>;
type Concepts = ExportSettings['terminology'];

function chunksOf(documents: Documents, request: ExportRequest, terminology: Concepts): AsyncIterable<Chunk> {
  async function* prepared() {
    for await (const document of documents) yield toExportDocument(document, request.maskKey);
  }
  const { format, iris, baseIri, requestedAt } = request;
  return WRITERS[format](prepared(), { iris, baseIri, requestedAt, terminology });
}

/** Streams the format's files into a folder. */
export async function writeExport(documents: Documents, request: ExportRequest, terminology: Concepts, folder: string) {
  const files: { handle: FileHandle; pending: string }[] = [];
  try {
    for (const name of FILE_NAMES[request.format])
      files.push({ handle: await open(join(folder, name), 'w'), pending: '' });
    for await (const [place, text] of chunksOf(documents, request, terminology)) {
      const file = files[place]!;
      if ((file.pending += text).length < WRITE_AT_CHARACTERS) continue;
      await file.handle.writeFile(file.pending);
      file.pending = '';
    }
    for (const { handle, pending } of files) await handle.writeFile(pending);
  } finally {
    await Promise.all(files.map(({ handle }) => handle.close()));
  }
}

/** The format's files in memory, for a few documents. */
export async function renderExport(documents: Documents, request: ExportRequest, terminology: Concepts) {
  const files = FILE_NAMES[request.format].map((name: string) => ({ name, content: '' }));
  for await (const [place, text] of chunksOf(documents, request, terminology)) files[place]!.content += text;
  return files;
}

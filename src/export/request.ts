import { randomBytes } from 'node:crypto';
import { AnamnesisError } from '../domain/errors.ts';
import { ANNOTATION_FORMATS, type ExportFormat, type IriStyle } from './formats.ts';
import { collectionIri } from './iris.ts';

export interface ExportOptions {
  readonly documentId?: string | null | undefined;
  readonly excerpts?: boolean | null | undefined;
  readonly iris?: IriStyle | null | undefined;
  readonly baseIri?: string | null | undefined;
}

/** All that decides an export's bytes besides the documents and the terminology, so a repeated step writes the same. */
export interface ExportRequest {
  readonly format: ExportFormat;
  readonly documentId?: string | undefined;
  /** Present when the writers' words are left out. It keys the stand-ins for ids that would give words away. */
  readonly maskKey?: string | undefined;
  readonly iris: IriStyle;
  /** What the IRIs of documents, statements and lexical entries start with. */
  readonly baseIri: string;
  readonly requestedAt: string;
}

const BASE_IRI = /^(https?:\/\/[a-z0-9.-]+(:\d+)?\/|urn:[a-z0-9-]+:)(([\w.~:/-]|%[0-9a-f]{2})*[/#:])?$/i;
const MAX_BASE_LENGTH = 200;

function refuse(message: string): never {
  throw new AnamnesisError('BAD_USER_INPUT', message);
}

export function checkExportRequest(collection: string, format: ExportFormat, options: ExportOptions): ExportRequest {
  const { documentId, excerpts, iris, baseIri } = options;
  if (documentId === '') refuse("A document's id cannot be empty.");
  if (!documentId && ANNOTATION_FORMATS.some((single) => single === format))
    refuse(`${format} holds one document. Give its id.`);
  if (excerpts === false && (format === 'HTML' || format === 'BRAT'))
    refuse(`${format} is the document's text with marks on it, so it cannot leave out the words. WEB_ANNOTATION can.`);
  if (baseIri && (baseIri.length > MAX_BASE_LENGTH || !BASE_IRI.test(baseIri) || /\/\.\.?\//.test(baseIri)))
    refuse(
      `A base IRI starts with http://, https:// or urn:, ends in /, # or :, and has at most ${MAX_BASE_LENGTH} characters, as https://example.org/graph/ does.`,
    );
  return {
    format,
    documentId: documentId ?? undefined,
    maskKey: excerpts === false ? randomBytes(16).toString('hex') : undefined,
    iris: iris ?? 'OBO',
    baseIri: baseIri || `${collectionIri(collection)}:`,
    requestedAt: new Date().toISOString(),
  };
}

import type { Terminology } from '../terminology/terminology.ts';
import type { ExportDocument } from './export-document.ts';
import type { ExportRequest } from './request.ts';

export interface ExportSettings extends Pick<ExportRequest, 'iris' | 'baseIri' | 'requestedAt'> {
  readonly terminology: Pick<Terminology, 'concept'>;
}

/** Text to add to a file, which is given by its place among the format's `FILE_NAMES`. */
export type Chunk = readonly [file: number, text: string];

/** A format. It holds one document at a time, and beyond that only what it has said of each concept. */
export type Writer = (documents: AsyncIterable<ExportDocument>, settings: ExportSettings) => AsyncIterable<Chunk>;

// XML Schema's strings, and so RDF's and FHIR's, hold no control character but tab and the line breaks.
const FORBIDDEN = /[^\P{Cc}\t\n\r]|[\p{Cs}\ufffe\uffff]/gu;

/** Text that every format can carry. Its length is unchanged. */
export const legible = (text: string): string => text.replace(FORBIDDEN, '\ufffd');

import type { StoredDocument } from '../graph/read-documents.ts';
import type { ExtractedDocument } from './export-document.ts';

/** Undefined for a document that is still waiting for extraction, or whose extraction failed. */
export const extractedOf = ({ record, result, ...document }: StoredDocument): ExtractedDocument | undefined =>
  result && { ...document, ...result, modelVersion: record.modelVersion ?? '' };

import { AnamnesisError } from '../domain/errors.ts';
import type { StepType } from './step.ts';
import { alignCollections } from './steps/align-collections.ts';
import { purgeCollection, unpublishDocument } from './steps/delete.ts';
import { exportDocuments } from './steps/export-documents.ts';
import { exportMappings, exportModule } from './steps/export-terminology.ts';
import { extractDocuments } from './steps/extract-documents.ts';
import { importTerminology, removeTerminology } from './steps/import-terminology.ts';
import { splitUpload, storeChunk } from './steps/import-upload.ts';
import { runSparql } from './steps/run-sparql.ts';
import { walkCollection } from './steps/walk-collection.ts';

const STEP_TYPES: readonly StepType<unknown>[] = [
  extractDocuments,
  walkCollection,
  splitUpload,
  storeChunk,
  unpublishDocument,
  purgeCollection,
  exportDocuments,
  runSparql,
  importTerminology,
  removeTerminology,
  alignCollections,
  exportMappings,
  exportModule,
];

export function stepTypeNamed(name: string): StepType<unknown> {
  const type = STEP_TYPES.find((known) => known.name === name);
  // During a deployment an old worker can meet a new kind of step.
  if (!type) throw new AnamnesisError('RETRY_LATER', `This version has no step of the type ${name}.`);
  return type;
}

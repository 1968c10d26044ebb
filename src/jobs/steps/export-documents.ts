import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { AnamnesisError } from '../../domain/errors.ts';
import type { ExtractedDocument } from '../../export/export-document.ts';
import { FILE_NAMES } from '../../export/formats.ts';
import type { ExportRequest } from '../../export/request.ts';
import { extractedOf } from '../../export/stored-documents.ts';
import type { CollectionRef } from '../../graph/collections.ts';
import { allDocuments, readDocument } from '../../graph/read-documents.ts';
import type { Table } from '../../graph/table.ts';
import { chargeFiles, dropIfDeleted, newExportFolder, type ExportFile, type FilesOutput } from '../export-files.ts';
import { planStep, type StepType } from '../step.ts';
import { withWorkFolder } from '../work-folder.ts';

/** A part fits one invocation's time and disk, and one PUT to S3. */
export const PART_LIMITS = { documents: 100_000, characters: 40_000_000 };

/** Where the parts so far have got to. */
interface Progress {
  readonly after?: string | undefined;
  readonly completed: number;
  readonly failed: number;
}

export interface ExportInput {
  readonly request: ExportRequest;
  readonly partLimits: typeof PART_LIMITS;
  readonly earlier?: Progress & { readonly files: readonly ExportFile[] };
}

export async function readExtracted(table: Table, collection: CollectionRef, id: string): Promise<ExtractedDocument> {
  const stored = await readDocument(table, collection, id);
  if (!stored) throw new AnamnesisError('NOT_FOUND', 'The collection has no document with this id.');
  const document = extractedOf(stored);
  if (document) return document;
  throw new AnamnesisError('CONFLICT', 'The document has not been extracted, so it has nothing to export yet.');
}

/** The next part's documents. Once they are read, `progress.after` is set if there are more. */
function nextPart(table: Table, collection: CollectionRef, { request, partLimits, earlier }: ExportInput) {
  const progress = { completed: 0, failed: 0, after: undefined as string | undefined };
  async function* all(): AsyncIterable<ExtractedDocument> {
    let [characters, lastId] = [0, ''];
    for await (const stored of allDocuments(table, collection, earlier?.after)) {
      if (progress.completed >= partLimits.documents || characters >= partLimits.characters) {
        progress.after = lastId;
        return;
      }
      const document = extractedOf(stored);
      [characters, lastId] = [characters + stored.text.length, stored.id];
      progress[document ? 'completed' : 'failed']++;
      if (document) yield document;
    }
  }
  async function* one(id: string) {
    yield await readExtracted(table, collection, id);
    progress.completed++;
  }
  return { progress, documents: request.documentId ? one(request.documentId) : all() };
}

/**
 * Writes one part, each of whose files stands alone, and hands the rest to a next step. That step's input lists the
 * files so far, so of two runs that ended at different documents, one counts whole.
 */
export const exportDocuments: StepType<ExportInput> = {
  name: 'export-documents',

  async run(input, { services, job, spawn }) {
    const { request, earlier } = input;
    const collection = job.collection!;
    const { writeExport } = await import('../../export/write-export.ts');
    const { progress, documents } = nextPart(services.table, collection, input);
    const names: readonly string[] = FILE_NAMES[request.format];
    const part = (earlier?.files.length ?? 0) / names.length + 1;
    const files = [...(earlier?.files ?? [])];

    await withWorkFolder(async (folder) => {
      await writeExport(documents, request, await services.terminology(job.tenant), folder);
      const prefix = newExportFolder(collection);
      const written = await Promise.all(
        names.map(async (plainName) => {
          const name = earlier || progress.after ? plainName.replace('.', `-${part}.`) : plainName;
          return { name, key: prefix + name, bytes: (await stat(join(folder, plainName))).size };
        }),
      );
      files.push(...written);
      await chargeFiles(services, job, files);
      for (const [place, { key }] of written.entries()) await services.blobs.putFile(key, join(folder, names[place]!));
    });

    const output: FilesOutput = { files, collections: [collection] };
    await dropIfDeleted(services, output);
    if (!progress.after) return { completed: progress.completed, failed: progress.failed, output };
    const next = await spawn(0, planStep(exportDocuments, { ...input, earlier: { ...progress, files } }));
    return { completed: next.earlier!.completed, failed: next.earlier!.failed };
  },
};

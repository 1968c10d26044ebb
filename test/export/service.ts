import type { Extractor } from '../../src/domain/extraction.ts';
import type { ExtractedDocument } from '../../src/export/export-document.ts';
import { startTestService } from '../support/test-service.ts';

const SUBMIT = `mutation ($collection: String!, $documents: [DocumentInput!]!) {
  submitDocuments(collection: $collection, documents: $documents) { id }
}`;
const JOB = 'query ($id: ID!) { job(id: $id) { status completed failed error files { name bytes url expiresAt } } }';

/** The real service, holding these collections with their labels as the extractor's results. */
export async function serviceWith(collections: Record<string, ExtractedDocument[]>, quota = {}) {
  const byText = new Map(Object.values(collections).flatMap((documents) => documents.map((it) => [it.text, it])));
  const extractor: Extractor = {
    modelVersion: 'labels',
    extract: async (text) => ({ ...byText.get(text)!, rejectedRelations: [] }),
  };
  const service = await startTestService({ extractor, quota });
  for (const [collection, all] of Object.entries(collections))
    await service.ask(SUBMIT, { collection, documents: all.map(({ id, text }) => ({ id, text })) });
  await service.drain();

  /** A job's last state, with what its files hold. */
  async function finished(started: Promise<{ id: string }>) {
    const { id } = await started;
    await service.drain();
    const job = await service.ask(JOB, { id });
    const keyOf = (url: string) => /exports\/[^?]+/.exec(url)![0];
    const contents = await Promise.all(job.files.map(({ url }: any) => service.services.blobs.get(keyOf(url))));
    return { ...job, id, contents: contents.map(String) };
  }
  return {
    ...service,
    finished,
    files: async (id: string, client: typeof service.ask = service.ask) => (await client(JOB, { id })).files,
  };
}

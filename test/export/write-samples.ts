// For .ci/formats: writes every format into a folder, as FOLDER/VARIANT/FORMAT/FILE.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ANNOTATION_FORMATS, COLLECTION_FORMATS, type ExportFormat } from '../../src/export/formats.ts';
import { checkExportRequest } from '../../src/export/request.ts';
import { writeExport } from '../../src/export/write-export.ts';
import { packagePath } from '../../src/package-path.ts';
import { labelledDocuments, terminology } from './labelled.ts';
import { AWKWARD, post, STORY } from './samples.ts';

const POSTS_A_FILE = 8;

const posts = readdirSync(packagePath('data/posts')).flatMap((name) =>
  labelledDocuments(readFileSync(packagePath(`data/posts/${name}`), 'utf8'))
    .slice(0, POSTS_A_FILE)
    .map((document) => ({ ...document, id: `${name} ${document.id}` })),
);
const fixed = [STORY, AWKWARD, post('Nothing to find.\n--')];

const VARIANTS = {
  plain: [COLLECTION_FORMATS, [...fixed, ...posts], {}],
  shared: [COLLECTION_FORMATS, fixed, { excerpts: false, iris: 'BIO2RDF', baseIri: 'https://example.org/graph/' }],
  story: [[...ANNOTATION_FORMATS, 'NTRIPLES'], [STORY], { documentId: STORY.id }],
  awkward: [[...ANNOTATION_FORMATS, 'NTRIPLES'], [AWKWARD], { documentId: AWKWARD.id }],
} as const;

for (const [variant, [formats, documents, options]] of Object.entries(VARIANTS)) {
  // One request for all formats, so that they share its time and its stand-ins.
  const request = checkExportRequest('samples', 'TURTLE', options);
  for (const format of formats as readonly ExportFormat[]) {
    const folder = join(process.argv[2]!, variant, format.toLowerCase());
    mkdirSync(folder, { recursive: true });
    await writeExport(documents, { ...request, format }, terminology, folder);
  }
}

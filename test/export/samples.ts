import type { ExtractedDocument } from '../../src/export/export-document.ts';
import type { ExportFormat } from '../../src/export/formats.ts';
import { checkExportRequest, type ExportOptions } from '../../src/export/request.ts';
import { renderExport } from '../../src/export/write-export.ts';
import { labelledDocuments, terminology } from './labelled.ts';

export function post(markup: string, fields: Partial<ExtractedDocument> = {}): ExtractedDocument {
  return { ...labelledDocuments(`# post\n${markup}`)[0]!, ...fields };
}

/** Every stance, outcome and kind of resource. Each made-up word starts with zz, and is found nowhere but here. */
export const STORY = post(
  `I've had [generalized anxiety disorder|D1] for [zzages|dur>D1]. [Psychotherapy|T1] did nothing so zzdoctor put me on
[Remeron|T2] [15mg|dose>T2] [twice a day|freq>T2]. It worked, but gave me [zzdreadful|sev>S1] [zzwobbles|S1]. No [weight gain|S2 neg] yet.
My mum has [diabetes|D2 other]. Would [sertraline|T3 maybe] cause [nausea|S3 maybe]? A [blood test|E1] showed no [anemia|D3 neg].
--
T1 treats D1 failed
T2 treats D1 helped
T1 followed_by T2
T2 causes S1
T2 causes S2 neg
T3 causes S3 maybe`,
  { id: 'story', source: 'forum', date: '2024-03-01T00:00:00.000Z', author: 'zzname', metadata: { title: 'zztitle' } },
);

/** What breaks a careless writer: quotes, markup, formulas, control characters, emoji and line breaks in a mention. */
export const AWKWARD = post(
  `=1+1 😀 "<script>alert(1)</script>" \\ \u0000\u001b\u0085\u2028 ;=2+2 &amp; [sertraline|T1] [10-20 mg/day|dose>T1] gave me a [@"bad"\t😀\nhead|S1].
--
T1 causes S1`,
  { id: '../<a b>"#?%:😀', source: '+SUM(A1)', author: ' ' },
);

/** The contents of a format's files. */
export async function exported(format: ExportFormat, documents: ExtractedDocument[], options: ExportOptions = {}) {
  const request = checkExportRequest('posts', format, { documentId: documents[0]?.id, ...options });
  return (await renderExport(documents, request, terminology)).map(({ content }) => content) as [string, ...string[]];
}

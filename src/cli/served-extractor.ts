import type { Extraction, ExtractOptions } from '../domain/extraction.ts';
import type { ApiClient } from './api-client.ts';

const ASSERTION = 'negated uncertain experiencer confidence';

const EXTRACT = `query ($text: String!, $strategy: Strategy, $threshold: Float) {
  extract(text: $text, strategy: $strategy, threshold: $threshold) {
    modelVersion
    mentions {
      text start end type ${ASSERTION}
      concept { id name synonyms codes { system code } }
      alternatives { concept { id name } score }
    }
    relations {
      subject { id name } predicate object { id name } category outcome ${ASSERTION}
      subjectMention { start end }
      objectMention { start end }
      context { kind appliesTo text start end concept { id name } outcome quantity { value maxValue unit } }
    }
  }
}`;

/** Extracts through the API, which knows the tenant's own terms. The result is already in the API's shape. */
export const servedExtractor =
  (api: ApiClient, { strategy, threshold }: ExtractOptions) =>
  async (text: string): Promise<Extraction> =>
    (await api<{ extract: Extraction }>(EXTRACT, { text, strategy, threshold })).extract;

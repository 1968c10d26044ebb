const MAX_DOCUMENTS = 100;
const MAX_CHARACTERS = 400_000;

/** Whether a batch is as much as one step should extract: a few seconds' work. */
export const isFullBatch = (documents: number, characters: number): boolean =>
  documents >= MAX_DOCUMENTS || characters >= MAX_CHARACTERS;

/** Always at least one batch, since a job needs a step. */
export function inDocumentBatches<T>(documents: readonly T[], charactersOf: (document: T) => number): T[][] {
  const batches: T[][] = [[]];
  let characters = 0;
  for (const document of documents) {
    if (isFullBatch(batches.at(-1)!.length, characters)) {
      batches.push([]);
      characters = 0;
    }
    batches.at(-1)!.push(document);
    characters += charactersOf(document);
  }
  return batches;
}

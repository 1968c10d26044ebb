export interface Ranked {
  readonly key: string;
  readonly count: number;
}

export interface Ranking {
  readonly length: number;
  slice(start: number, end: number): Ranked[];
}

/** Highest count first, then by key. Only the counts that a page touches are sorted: most keys have the lowest. */
export function rank(counts: ReadonlyMap<string, number>, minCount = 1): Ranking {
  const keysByCount = new Map<number, string[]>();
  counts.forEach((count, key) => {
    if (count < minCount) return;
    const keys = keysByCount.get(count);
    if (keys) keys.push(key);
    else keysByCount.set(count, [key]);
  });
  const tiers = [...keysByCount].sort(([a], [b]) => b - a).map(([count, keys]) => ({ count, keys, isSorted: false }));

  return {
    length: tiers.reduce((sum, { keys }) => sum + keys.length, 0),
    slice(start, end) {
      const found: Ranked[] = [];
      let offset = 0;
      for (const tier of tiers) {
        const { count, keys } = tier;
        if (offset < end && offset + keys.length > start) {
          if (!tier.isSorted) keys.sort();
          tier.isSorted = true;
          for (const key of keys.slice(Math.max(0, start - offset), end - offset)) found.push({ key, count });
        }
        offset += keys.length;
      }
      return found;
    },
  };
}

/** Counts the documents behind each key. A document's keys must come together, as they do in a snapshot. */
export function createDocumentCounter() {
  const counts = new Map<string, number>();
  const lastDocument = new Map<string, string>();
  function add(key: string, documentId: string): void {
    if (lastDocument.get(key) === documentId) return;
    lastDocument.set(key, documentId);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return { counts, add };
}

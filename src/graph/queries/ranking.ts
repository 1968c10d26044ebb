export interface Ranked {
  readonly key: string;
  readonly count: number;
}

export interface Ranking {
  readonly length: number;
  slice(start: number, end: number): Ranked[];
}

/** Highest count first, then by key. Only the counts that a page touches are sorted: most keys have the lowest. */
export function rank(keys: readonly string[], counts: Int32Array, minCount = 1): Ranking {
  let highest = 0;
  for (let at = 0; at < counts.length; at++) if (counts[at]! > highest) highest = counts[at]!;
  const sizes = new Uint32Array(highest + 1);
  for (let at = 0; at < counts.length; at++) if (counts[at]! >= minCount) sizes[counts[at]!]!++;

  const sorted = new Map<number, string[]>();
  function sortTiers(wanted: readonly number[]): void {
    const tiers = new Array<string[] | undefined>(highest + 1);
    const missing = wanted.filter((count) => !sorted.has(count));
    if (missing.length === 0) return;
    for (const count of missing) tiers[count] = [];
    for (let at = 0; at < counts.length; at++) if (counts[at]! >= minCount) tiers[counts[at]!]?.push(keys[at]!);
    for (const count of missing) sorted.set(count, tiers[count]!.sort());
  }

  return {
    length: sizes.reduce((sum, size) => sum + size, 0),
    slice(start, end) {
      const offsets = new Map<number, number>();
      for (let count = highest, offset = 0; count >= 0 && offset < end; offset += sizes[count--]!)
        if (sizes[count] && offset + sizes[count]! > start) offsets.set(count, offset);
      sortTiers([...offsets.keys()]);
      return [...offsets].flatMap(([count, offset]) =>
        sorted
          .get(count)!
          .slice(Math.max(0, start - offset), end - offset)
          .map((key) => ({ key, count })),
      );
    },
  };
}

export const rankMap = (counts: ReadonlyMap<string, number>): Ranking =>
  rank([...counts.keys()], Int32Array.from(counts.values()));

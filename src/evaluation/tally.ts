export interface Scores {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
  /** Right answers as a share of all that were labelled or found. */
  readonly jaccard: number;
  /** How many were labelled. */
  readonly gold: number;
}

export const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

/** Micro-averaged counts under any number of names. */
export class Tallies {
  readonly #counts = new Map<string, { right: number; found: number; gold: number }>();

  add(name: string, right: number, found: number, gold: number): void {
    const before = this.#counts.get(name) ?? { right: 0, found: 0, gold: 0 };
    this.#counts.set(name, { right: before.right + right, found: before.found + found, gold: before.gold + gold });
  }

  addSets(name: string, found: ReadonlySet<string>, gold: ReadonlySet<string>): void {
    this.add(name, [...found].filter((key) => gold.has(key)).length, found.size, gold.size);
  }

  addFlag(name: string, found = false, gold = false): void {
    this.add(name, Number(found && gold), Number(found), Number(gold));
  }

  /** Those found wrongly and those missed. */
  mistakes(name: string): number {
    const { right = 0, found = 0, gold = 0 } = this.#counts.get(name) ?? {};
    return found + gold - 2 * right;
  }

  scores(name: string): Scores {
    const { right = 0, found = 0, gold = 0 } = this.#counts.get(name) ?? {};
    return {
      precision: share(right, found),
      recall: share(right, gold),
      f1: share(2 * right, found + gold),
      jaccard: share(right, found + gold - right),
      gold,
    };
  }
}

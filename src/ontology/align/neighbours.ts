/** How an entity is linked to others of its side. */
export interface Links {
  readonly id: string;
  readonly parentIds: readonly string[];
  /** Any other neighbours: what it is part of, or is said to cause. */
  readonly relatedIds?: readonly string[] | undefined;
}

const MOST_NEIGHBOURS = 40;
const NONE: readonly number[] = [];

/** One side's graph, by the entities' places. */
export function createGraph(entities: readonly Links[]) {
  const places = new Map(entities.map(({ id }, place) => [id, place]));
  const placesOf = (ids: readonly string[] = []) => ids.flatMap((id) => places.get(id) ?? []);
  const degrees = new Uint32Array(entities.length);
  const incoming: (number[] | undefined)[] = new Array(entities.length);
  const outgoing = (place: number) => placesOf([...entities[place]!.parentIds, ...(entities[place]!.relatedIds ?? [])]);
  entities.forEach((_, place) => {
    for (const other of outgoing(place)) {
      degrees[place]!++;
      if (degrees[other]!++ < MOST_NEIGHBOURS) (incoming[other] ??= []).push(place);
    }
  });
  const parents = (place: number) => placesOf(entities[place]!.parentIds);
  const near = (place: number) => [...outgoing(place).slice(0, MOST_NEIGHBOURS), ...(incoming[place] ?? NONE)];

  return {
    parents,
    near,
    /** Two hierarchies seldom have the same steps, so a neighbour on one side may be further off on the other. */
    around(place: number): Set<number> {
      const above = new Set(outgoing(place).slice(0, MOST_NEIGHBOURS));
      for (const it of above) if (above.size < MOST_NEIGHBOURS) for (const next of outgoing(it)) above.add(next);
      for (const it of incoming[place] ?? NONE) {
        above.add(it);
        for (const next of incoming[it] ?? NONE) above.add(next);
      }
      return above;
    },
    /** A neighbour that many share says little (Adamic and Adar 2003). */
    rarity: (place: number) => 1 / Math.log(2 + degrees[place]!),
  };
}

export type Graph = ReturnType<typeof createGraph>;

/** One side, with the place on the other side of each entity that is matched so far, or -1. */
export interface Side {
  readonly graph: Graph;
  readonly partners: Int32Array;
}

/** What two entities score when nothing is known of their neighbours, and how much evidence outweighs that. */
const [PRIOR, PRIOR_WEIGHT] = [0.3, 0.6];

/** The share of the two entities' matched neighbours that they have in common, from 0 to 1. */
export function neighbourSimilarity(source: Side, subject: number, target: Side, object: number): number {
  let [shared, total] = [PRIOR * PRIOR_WEIGHT, PRIOR_WEIGHT];
  for (const [side, own, otherSide, other] of [
    [source, subject, target, object],
    [target, object, source, subject],
  ] as const) {
    let around: Set<number> | undefined;
    for (const neighbour of side.graph.near(own)) {
      const partner = side.partners[neighbour]!;
      if (partner < 0 || neighbour === own) continue;
      total += side.graph.rarity(neighbour);
      if ((around ??= otherSide.graph.around(other)).has(partner)) shared += side.graph.rarity(neighbour);
    }
  }
  return shared / total;
}

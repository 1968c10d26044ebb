import { groupBy } from '../../terminology/lists.ts';
import { type Candidate, type Entity, findCandidates } from './candidates.ts';
import { createGraph, neighbourSimilarity, type Side } from './neighbours.ts';
import type { Language } from './words.ts';

export type { Entity };

export interface Match {
  readonly subjectId: string;
  readonly objectId: string;
  readonly confidence: number;
  /** If not, it waits for a person. */
  readonly isSure: boolean;
}

const WEIGHTS = { wording: 0.7, neighbours: 0.3 };
/**
 * With no known neighbours, equal names score 0.79, and two words a letter apart 0.72: those may be two drugs.
 * Equal names fall below this too, when several neighbours all disagree.
 */
const SURE = 0.721;
const DOUBTFUL = 0.62;
/** A rival this close makes a match doubtful. */
const MARGIN = 0.005;
/** The wording that makes a pair count as matched neighbours in the first round. */
const ANCHOR = 0.902;
/** Only the two main names, or a code, give as much. */
const EQUAL_WORDING = 0.99;
const ROUNDS = 2;

/** Pairs the best first, each entity once, and records the pairs in the sides. */
function pairOff(candidates: Candidate[], source: Side, target: Side, least: number): Set<Candidate> {
  source.partners.fill(-1);
  target.partners.fill(-1);
  const paired = new Set<Candidate>();
  for (const candidate of candidates.sort(
    (a, b) => b.score - a.score || a.subject - b.subject || a.object - b.object,
  )) {
    const { subject, object, score, isSameCode } = candidate;
    if (score < least || source.partners[subject]! >= 0 || (target.partners[object]! >= 0 && !isSameCode)) continue;
    [source.partners[subject], target.partners[object]] = [object, subject];
    paired.add(candidate);
  }
  return paired;
}

/** For each source, at most one target that it is, or may be. Time grows with the number of names, not of pairs. */
export function align(sources: readonly Entity[], targets: readonly Entity[], language: Language): Match[] {
  const candidates = findCandidates(sources, targets, language);
  const [source, target] = [sources, targets].map((entities): Side => ({
    graph: createGraph(entities),
    partners: new Int32Array(entities.length),
  })) as [Side, Side];

  let paired = pairOff(candidates, source, target, ANCHOR);
  for (let round = 0; round < ROUNDS; round++) {
    for (const candidate of candidates.filter(({ isSameCode }) => !isSameCode)) {
      const neighbours = neighbourSimilarity(source, candidate.subject, target, candidate.object);
      candidate.score = WEIGHTS.wording * candidate.wording + WEIGHTS.neighbours * neighbours;
    }
    paired = pairOff(candidates, source, target, SURE);
  }

  const isKin = ({ subject, object }: Candidate) =>
    source.graph.parents(subject).some((parent) => source.partners[parent] === object) ||
    target.graph.parents(object).some((parent) => target.partners[parent] === subject);

  // Sources list a symptom among a disease's synonyms: "remittent fever" is not malaria.
  function restsOnLooseName({ subject, object, wording }: Candidate): boolean {
    const [a, b] = [sources[subject]!.types, targets[object]!.types];
    return wording < EQUAL_WORDING && a.length > 0 && b.length > 0 && !a.some((type) => b.includes(type));
  }

  return [...groupBy(candidates, ({ subject }) => [sources[subject]!.id])].flatMap(([subjectId, ranked]) => {
    // What stands below another entity's match is narrower than that match, however alike their names.
    const chosen = ranked.find((it) => paired.has(it)) ?? ranked.find((it) => !isKin(it));
    if (!chosen || chosen.score < DOUBTFUL) return [];
    const hasRival = ranked.some(
      (other) => other !== chosen && target.partners[other.object]! < 0 && other.score > chosen.score - MARGIN,
    );
    const isSure = paired.has(chosen) && !hasRival && !restsOnLooseName(chosen);
    const confidence = Math.round(chosen.score * 1000) / 1000;
    return [{ subjectId, objectId: targets[chosen.object]!.id, confidence, isSure }];
  });
}

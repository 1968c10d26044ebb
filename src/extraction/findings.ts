import type { MentionType } from '../domain/concept.ts';
import type { Span } from '../domain/mention.ts';
import { canQualify, type SpanKind } from '../domain/relation.ts';
import type { Link } from '../terminology/terminology.ts';
import { type Candidate, type MentionPair, poolCandidates } from './candidates.ts';
import type { LinkedRange } from './features.ts';
import type { PairTable } from './networks.ts';
import { FLAGS, PAIR, sigmoid } from './pair-scores.ts';
import { LABELS, type TaggedRange } from './tags.ts';
import { type Antecedent, createThings, type FoundMention, type FoundQualifier, type Thing } from './things.ts';

/** A tagged span, placed in the text. Only a mention has a link. */
export interface PlacedSpan extends TaggedRange, LinkedRange, Span {
  readonly link?: Link;
}

// The best owner of a qualifier needs less certainty than a further one.
const LEAST_FOR_BEST_OWNER = 0.25;
const LEAST_FOR_OWNER = 0.45;

/** What the relater has found in one text so far. Spans come in order, and some come again as context. */
export class Findings {
  readonly #mentions = new Map<PlacedSpan, FoundMention>();
  readonly #qualifiers = new Map<PlacedSpan, FoundQualifier>();
  readonly #owned = new Set<FoundQualifier>();
  readonly #candidates = new Map<string, Candidate>();
  readonly #thingFor = createThings();

  get mentions(): FoundMention[] {
    return [...this.#mentions.values()];
  }

  get candidates(): Candidate[] {
    return [...this.#candidates.values()];
  }

  /** `table` holds the scores of `spans`, of which those before `firstNew` have been added before. */
  add(spans: readonly PlacedSpan[], firstNew: number, table: PairTable): void {
    for (let at = firstNew; at < spans.length; at++) this.#addSpan(spans, at, table);
    const mentions = spans.map((span) => this.#mentions.get(span));
    spans.forEach((span, at) => {
      const qualifier = this.#qualifiers.get(span);
      if (qualifier && !this.#owned.has(qualifier)) this.#findOwners(qualifier, mentions, at, table);
    });

    const pairs: MentionPair[] = [];
    mentions.forEach((subject, from) => {
      for (let to = from < firstNew ? firstNew : 0; subject && to < spans.length; to++) {
        const object = mentions[to];
        if (object && object.thing !== subject.thing) pairs.push({ subject, object, row: from * spans.length + to });
      }
    });
    for (const candidate of poolCandidates(pairs, table)) {
      const known = this.#candidates.get(candidate.key);
      if (!known || known.logits.holds < candidate.logits.holds) this.#candidates.set(candidate.key, candidate);
    }
  }

  #addSpan(spans: readonly PlacedSpan[], at: number, table: PairTable): void {
    const span = spans[at]!;
    const { start, end, label, confidence, isOwn, link } = span;
    if (!link) {
      this.#qualifiers.set(span, { start, end, kind: LABELS[label] as SpanKind });
      return;
    }
    let antecedent: Antecedent | undefined;
    for (let earlier = 0; earlier < at; earlier++) {
      if (spans[earlier]!.label !== label) continue;
      const probability = sigmoid(table.pairs[(at * spans.length + earlier) * PAIR.width + PAIR.sameThing]!);
      if (probability > (antecedent?.probability ?? 0))
        antecedent = { mention: this.#mentions.get(spans[earlier]!)!, probability };
    }
    const has = (flag: (typeof FLAGS)[number]) => table.flags[at * FLAGS.length + FLAGS.indexOf(flag)]! > 0;
    this.#mentions.set(span, {
      start,
      end,
      type: LABELS[label] as MentionType,
      confidence,
      isOwn,
      negated: has('negated'),
      uncertain: has('uncertain'),
      experiencer: has('other') ? 'OTHER' : 'SELF',
      link,
      thing: this.#thingFor(link, antecedent),
    });
  }

  #findOwners(
    qualifier: FoundQualifier,
    mentions: readonly (FoundMention | undefined)[],
    at: number,
    table: PairTable,
  ): void {
    const odds = new Map<Thing, number>();
    mentions.forEach((mention, to) => {
      const logit = table.pairs[(at * mentions.length + to) * PAIR.width + PAIR.qualifies]!;
      if (mention && canQualify(qualifier.kind, mention.type))
        odds.set(mention.thing, (odds.get(mention.thing) ?? 0) + Math.exp(logit));
    });
    const best = Math.max(...odds.values());
    for (const [thing, value] of odds) {
      if (value / (1 + value) < (value === best ? LEAST_FOR_BEST_OWNER : LEAST_FOR_OWNER)) continue;
      thing.qualifiers.add(qualifier);
      this.#owned.add(qualifier);
    }
  }
}

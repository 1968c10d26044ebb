import { MENTION_TYPES } from '../domain/concept.ts';
import { LINE_BREAK, splitWords } from '../domain/words.ts';
import type { DictionaryMatch, Terminology } from '../terminology/terminology.ts';
import { relaterInputs, taggerInputs, textFeatures } from './features.ts';
import { Findings, type PlacedSpan } from './findings.ts';
import type { Encode } from './networks.ts';
import { firstIndex } from './sorted.ts';
import type { ScoredMatch, SpanChooser } from './strategy.ts';
import { decodeTags, labelIndex, rangeConfidence, type TaggedRange } from './tags.ts';
import type { Tokenizer } from './tokenizer.ts';
import { toText, toWindow, type Window } from './windows.ts';

export interface CascadeParts {
  readonly terminology: Pick<Terminology, 'read'>;
  readonly tokenizer: Tokenizer;
  readonly encode: Encode;
}

// Pairs grow with the square of the spans, so a window that is dense with them is related a group at a time.
const GROUP_SPANS = 48;
const CONTEXT_SPANS = 16;

function scoreMatches(matches: readonly DictionaryMatch[], window: Window, tags: Float32Array): ScoredMatch[] {
  const first = firstIndex(matches, ({ firstWord }) => firstWord >= window.ownStart);
  const end = firstIndex(matches, ({ lastWord }) => lastWord >= window.end);
  return matches.slice(first, end).map(({ firstWord, lastWord, type, kind, isOwn }) => {
    const range = {
      firstWord: toWindow(window, firstWord),
      lastWord: toWindow(window, lastWord),
      label: labelIndex(type),
    };
    return { ...range, kind, isOwn, confidence: rangeConfidence(tags, range) };
  });
}

/** Tags, links and relates a text, with one encoder pass a window. */
export async function runCascade(
  { terminology, tokenizer, encode }: CascadeParts,
  text: string,
  chooseSpans: SpanChooser,
): Promise<Findings> {
  const words = splitWords(text);
  const reading = terminology.read(text, words);
  const features = textFeatures(words, reading.matches, tokenizer);
  const findings = new Findings();
  const spans: PlacedSpan[] = [];

  function place({ label, confidence, isOwn, ...range }: TaggedRange, window: Window): PlacedSpan {
    const [firstWord, lastWord] = [toText(window, range.firstWord), toText(window, range.lastWord)];
    const type = MENTION_TYPES[label];
    const link = type && reading.link(firstWord, lastWord, type);
    return {
      firstWord,
      lastWord,
      label,
      confidence,
      isOwn,
      start: words[firstWord]!.start,
      end: words[lastWord]!.end,
      link,
      conceptId: link?.concept.id,
    };
  }

  /** The models read English: an emoji or a word in another script counts only as a known term. */
  function isFinding({ start, end, firstWord, lastWord, link }: PlacedSpan): boolean {
    const spanText = text.slice(start, end);
    if (!link) return /[a-z\p{N}]/iu.test(spanText);
    return (link.score === 1 || /[a-z]/i.test(spanText)) && !reading.hides?.(firstWord, lastWord);
  }

  /** The spans before `at` that the window reads: those of its lead, the nearest, and the last treatment among the rest. */
  function contextOf({ leadStart, leadEnd, start }: Window, at: number): PlacedSpan[] {
    const firstFrom = (word: number) => firstIndex(spans, ({ firstWord }) => firstWord >= word);
    const inLead = spans.slice(
      firstFrom(leadStart),
      firstIndex(spans, ({ lastWord }) => lastWord >= leadEnd),
    );
    const earlier = spans.slice(firstFrom(start), at);
    const treatments = earlier.slice(0, -CONTEXT_SPANS).filter(({ label }) => label === labelIndex('TREATMENT'));
    return [...inLead.slice(0, CONTEXT_SPANS / 2), ...treatments.slice(-1), ...earlier.slice(-CONTEXT_SPANS)];
  }

  for (const window of features.windows) {
    const { tags, ends, relate } = await encode(taggerInputs(features, window, tokenizer));
    const tagged = decodeTags({ tags, ends }, (word) => words[toText(window, word)]!.text !== LINE_BREAK);
    let at = spans.length;
    for (const range of chooseSpans(tagged, scoreMatches(reading.matches, window, tags))) {
      const firstWord = toText(window, range.firstWord);
      const isDecidedHere = firstWord >= window.ownStart && firstWord < window.ownEnd;
      if (!isDecidedHere || firstWord <= (spans.at(-1)?.lastWord ?? -1)) continue;
      const span = place(range, window);
      if (isFinding(span)) spans.push(span);
    }
    while (at < spans.length) {
      const context = contextOf(window, at);
      const group = [...context, ...spans.slice(at, at + GROUP_SPANS - context.length)];
      findings.add(group, context.length, await relate(relaterInputs(features, window, group)));
      at += group.length - context.length;
    }
  }
  return findings;
}

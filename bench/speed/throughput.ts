import { cpuSeconds } from './texts.ts';

export interface Contender {
  readonly name: string;
  /** It reads one post in this many. The slow ones would otherwise take most of an hour. */
  readonly stride: number;
  run(text: string): unknown;
}

const ROUND_POSTS = 200;
const WARM_UP = 'Sertraline 50mg gave me nausea for two weeks, but it helped my anxiety.';

/** Tokens a second for each. They take turns, so that a change in the machine's speed touches all alike. */
export async function race(
  contenders: readonly Contender[],
  texts: readonly string[],
  countTokens: (text: string) => number,
): Promise<number[]> {
  const totals = contenders.map(() => ({ tokens: 0, seconds: 0 }));
  for (const { run } of contenders) await run(WARM_UP);
  for (let start = 0; start < texts.length; start += ROUND_POSTS)
    for (const [at, { stride, run }] of contenders.entries()) {
      const turn = texts.slice(start, start + ROUND_POSTS).filter((_, index) => index % stride === 0);
      totals[at]!.tokens += turn.reduce((sum, text) => sum + countTokens(text), 0);
      totals[at]!.seconds += await cpuSeconds(async () => {
        for (const text of turn) await run(text);
      });
    }
  return totals.map(({ tokens, seconds }) => tokens / seconds);
}

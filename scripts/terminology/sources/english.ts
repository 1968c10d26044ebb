import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldWord } from '../../../src/terminology/term-key.ts';

const LEVELS = [70, 60, 55, 50, 40, 35, 20, 10];

/** Each English word with its level in SCOWL: 10 holds the commonest 4,000, and 70 a large dictionary. */
export function readEnglish(folder: string): Map<string, number> {
  const levels = new Map<string, number>();
  for (const level of LEVELS)
    for (const dialect of ['english', 'american', 'british']) {
      const words: string[] = JSON.parse(readFileSync(join(folder, 'scowl', `${dialect}-words-${level}.json`), 'utf8'));
      for (const word of words) if (word === word.toLowerCase()) levels.set(foldWord(word), level);
    }
  return levels;
}

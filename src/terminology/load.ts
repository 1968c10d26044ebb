import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packagePath } from '../package-path.ts';
import { createCatalogue } from './catalogue.ts';
import { openTables, senseConcept } from './file/tables.ts';
import { reachable } from './hierarchy.ts';
import { createLexicon } from './lexicon.ts';
import { termAt } from './matcher.ts';
import { createShortFormReader } from './short-forms.ts';
import { keyOf } from './term-key.ts';
import type { DictionaryMatch, Terminology } from './terminology.ts';

export const loadTerminology = (path = packagePath('models/terminology.bin')): Terminology => openTerminology(readFileSync(path));

export function openTerminology(file: Uint8Array): Terminology {
  const tables = openTables(file);
  const catalogue = createCatalogue(tables);
  const lexicon = createLexicon(tables);
  const shortFormAt = createShortFormReader(tables.shortForms);
  const childRows = (row: number) => (row < 0 ? [] : tables.children.at(row));
  const rowsOf = (key: string) => {
    const row = tables.keys.indexOf(key);
    return row < 0 ? [] : Array.from(tables.senses.at(row), senseConcept);
  };
  return {
    version: tables.version,
    concept: (id) => (tables.ids.indexOf(id) < 0 ? undefined : catalogue.concept(tables.ids.indexOf(id))),
    childIds: (id) => catalogue.idsOf(childRows(tables.ids.indexOf(id))),
    descendantIds: (id) => new Set(catalogue.idsOf(reachable<number>(tables.ids.indexOf(id), childRows))),
    search: (query, limit) => [...new Set(rowsOf(keyOf(query, tables.variants)))].slice(0, limit).map(catalogue.concept),
    read(_text, words) {
      const passage = { words, lexemes: words.map(({ text }) => lexicon(text)) };
      const matches: DictionaryMatch[] = [];
      for (let index = 0; index < words.length; index++) {
        let match = termAt(tables, catalogue, passage, index);
        const sense = match && match.lastWord > index ? undefined : shortFormAt(passage, index)?.sense;
        if (sense) match = { firstWord: index, lastWord: index, type: sense.type, concept: catalogue.ref(tables.ids.indexOf(sense.conceptId)), kind: 'SHORT_FORM' };
        if (!match) continue;
        matches.push(match);
        index = match.lastWord;
      }
      return {
        matches,
        link(first, last) {
          const key = passage.lexemes.slice(first, last + 1).map(({ token }) => token).filter(Boolean).join(' ');
          const [row] = rowsOf(key);
          const concept = matches.find((match) => match.firstWord === first && match.lastWord === last)?.concept ?? (row === undefined ? undefined : catalogue.ref(row));
          const id = `LOCAL:${createHash('sha256').update(key).digest('hex').slice(0, 16)}`;
          return { concept: concept ?? { id, name: key }, score: concept ? 1 : 0, alternatives: [] };
        },
      };
    },
  };
}

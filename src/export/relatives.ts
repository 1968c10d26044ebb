import type { Span } from '../domain/mention.ts';
import { firstIndex } from '../extraction/sorted.ts';

/** Codes of http://terminology.hl7.org/CodeSystem/v3-RoleCode, with the words for each. */
const RELATIVES = {
  MTH: 'mother mum mom mummy mommy mam mama',
  FTH: 'father dad daddy papa',
  PRN: 'parent',
  SIS: 'sister',
  BRO: 'brother',
  SIB: 'sibling twin',
  DAUC: 'daughter',
  SONC: 'son',
  CHILD: 'child children kid baby toddler',
  GRMTH: 'grandmother grandma granny gran nan nana',
  GRFTH: 'grandfather grandpa grandad granddad',
  GRPRN: 'grandparent',
  GRNDCHILD: 'grandchild grandchildren grandson granddaughter',
  AUNT: 'aunt auntie aunty',
  UNCLE: 'uncle',
  COUSN: 'cousin',
  NIECE: 'niece',
  NEPHEW: 'nephew',
  WIFE: 'wife',
  HUSB: 'husband hubby',
  SIGOTHR: 'partner spouse fiance fiancee fiancé fiancée boyfriend girlfriend bf gf',
  FAMMEMB: 'family relative stepmother stepmum stepmom stepfather stepdad stepson stepdaughter stepsister stepbrother',
};
const OTHERS =
  'friend roommate flatmate housemate neighbor neighbour coworker colleague boss ex patient client dog cat';

const ROLES = new Map(Object.entries(RELATIVES).flatMap(([role, words]) => words.split(' ').map((it) => [it, role])));
const PERSON = new RegExp(
  `(?<!\\p{L})(${[...ROLES.keys(), ...OTHERS.split(' '), 'pet', 'puppy', 'kitten', 'horse'].join('|')})s?(?!\\p{L})`,
  'giu',
);
// "My friend's mum" and "her sister" are not the writer's, and "my ex husband" is no longer family.
const SOMEONE_ELSES = /(?:['’]s|s['’]|\b(?:his|her|their|your|ex))[ -](?:(?!my|our)\p{L}+ )?$/iu;
// "My mother-in-law" and "my step dad" are family, but not in that role.
const [INDIRECT_BEFORE, INDIRECT_AFTER] = [/\b(?:step|half|great|foster|grand)[ -]$/i, /^[ -]in[ -]law/i];
const SENTENCE_END = /[.!?\n]/;
const REACH = 30;

interface Person extends Span {
  readonly role: string | undefined;
}

function peopleIn(text: string): Person[] {
  return Array.from(text.matchAll(PERSON), ({ 0: words, 1: word = '', index: start }) => {
    const end = start + words.length;
    const before = text.slice(Math.max(0, start - REACH), start);
    const role = SOMEONE_ELSES.test(before) ? undefined : ROLES.get(word.toLowerCase());
    const isIndirect = INDIRECT_BEFORE.test(before) || INDIRECT_AFTER.test(text.slice(end, end + REACH));
    return { start, end, role: role && isIndirect ? 'FAMMEMB' : role };
  });
}

/**
 * The extractor tells the writer from anyone else; this tells a relative from a friend or a pet. It takes the person
 * named last before a mention, or next after it where only that one is in its sentence ("Diabetes runs in my family").
 */
export function relativeFinder(text: string): (mention: Span) => string | undefined {
  let people: Person[] | undefined;
  return ({ start, end }) => {
    people ??= peopleIn(text);
    const next = firstIndex(people, (person) => person.start >= start);
    const [before, after] = [people[next - 1], people[next]];
    const isBeforeInSentence = before && !SENTENCE_END.test(text.slice(before.end, start));
    const isAfterInSentence = after && !SENTENCE_END.test(text.slice(end, after.start));
    return (isAfterInSentence && !isBeforeInSentence ? after : before)?.role;
  };
}

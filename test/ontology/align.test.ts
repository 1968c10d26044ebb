import { describe, expect, it } from 'vitest';
import { align, type Entity } from '../../src/ontology/align/align.ts';
import { languageOf } from '../../src/ontology/align/language.ts';
import { shipped } from './files.ts';

/** "id: name / synonym < parent, parent" */
function entity(written: string, more: Partial<Entity> = {}): Entity {
  const [, id, names, parents] = /^(\w+): ([^<]+?)(?: < (.*))?$/.exec(written)!;
  const [name, ...synonyms] = names!.split(' / ');
  return { id: id!, name: name!, synonyms, types: [], parentIds: parents?.split(', ') ?? [], ...more };
}

function aligned(...sides: [(string | Entity)[], (string | Entity)[]]): string[] {
  const [sources, targets] = sides.map((side) => side.map((it) => (typeof it === 'string' ? entity(it) : it)));
  return align(sources!, targets!, languageOf(shipped))
    .map(({ subjectId, objectId, isSure }) => `${subjectId}${isSure ? '=' : '?'}${objectId}`)
    .sort();
}

describe('alignment', () => {
  it.each([
    ['Pain of the chest', 'chest pains'],
    ['type II diabetes', 'Diabetes, type 2'],
    ['oesophageal spasm', 'spasm of esophagus'],
    ['hind limb paralysis', 'hindlimb paralysis'],
    ['abdominal distenson', 'abdominal distension'],
  ])('joins "%s" and "%s"', (a, b) => expect(aligned([`a: ${a}`], [`b: ${b}`])).toEqual(['a=b']));

  it.each([
    ['type 1 diabetes', 'type 2 diabetes'],
    ['chronic kidney failure', 'kidney failure'],
    ['hip abduction', 'hip adduction'],
    ['hepatitis A', 'hepatitis'],
    ['hypotension', 'hypertension'],
    ['CD4+ count', 'CD4- count'],
  ])('keeps "%s" and "%s" apart', (a, b) => expect(aligned([`a: ${a}`], [`b: ${b}`])).toEqual([]));

  it.each([
    ['zorbatrex', 'zorbatrix'],
    ['gastroscopy', 'gastroscope'],
  ])('asks about "%s" and "%s"', (a, b) => expect(aligned([`a: ${a}`], [`b: ${b}`])).toEqual(['a?b']));

  it('keeps one name apart where the types differ', () => {
    const [test, symptom] = [entity('a: tremor', { types: ['TEST'] }), entity('b: tremor', { types: ['SYMPTOM'] })];
    expect(aligned([test], [symptom])).toEqual([]);
  });

  it('asks before it takes a symptom for a disease that lists it as a synonym', () => {
    const symptom = entity('a: remittent fever', { types: ['SYMPTOM'] });
    expect(aligned([symptom], [entity('b: malaria / remittent fever', { types: ['DISEASE'] })])).toEqual(['a?b']);
    expect(aligned([symptom], [entity('b: remittent fever', { types: ['DISEASE'] })])).toEqual(['a=b']);
  });

  it('chooses between namesakes by their neighbours, and asks where it cannot', () => {
    const targets = ['x: heart', 'y: brain', 'v: ventricle < x', 'w: ventricle < y'];
    expect(aligned(['a: brain', 'b: ventricle < a'], targets)).toEqual(['a=y', 'b=w']);
    expect(aligned(['b: ventricle'], targets)).toEqual(['b?v']);
  });

  it('doubts one name whose neighbours all disagree', () => {
    const others = (p: string) => [`${p}1: virus`, `${p}2: infection`, `${p}3: weather`, `${p}4: temperature`];
    expect(aligned([...others('a'), 'a: cold < a1, a2'], [...others('b'), 'b: cold < b3, b4'])).toContain('a?b');
  });

  it('doubts one name with unrelated descriptions', () => {
    const a = entity('a: founder', { description: 'Inflammation within the hoof of a horse.' });
    const b = entity('b: founder', { description: 'Someone who starts a company.' });
    expect(aligned([a], [b])).toEqual(['a?b']);
  });

  it('counts a rare shared neighbour for more than a common one', () => {
    const crowd = Array.from({ length: 30 }, (_, at) => `c${at}: thing ${at} < x`);
    const targets = ['x: organ', 'y: cochlea', 'v: duct < x', 'w: duct < y', ...crowd];
    expect(aligned(['a: organ', 'b: cochlea', 'd: duct < a, b'], targets)).toContain('d=w');
  });

  it('joins by a code, whatever the names', () => {
    expect(aligned(['a: one'], [entity('b: other', { references: ['a'] })])).toEqual(['a=b']);
  });
});

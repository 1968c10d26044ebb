import { describe, expect, it } from 'vitest';
import { isLocal } from '../../src/domain/concept.ts';
import { link } from './shipped.ts';

describe('linking', () => {
  it.each([
    ['Zoloft', 'sertraline'],
    ['venlafaxine HCl ER', 'venlafaxine'],
    ['Wellbutrin XL', 'bupropion'],
    ['generic Lexapro', 'escitalopram'],
    ['liquid Prozac', 'fluoxetine'],
    ['paracetamol', 'acetaminophen'],
    ['zanax', 'alprazolam'],
    ['SSRIs', 'selective serotonin reuptake inhibitors'],
  ])('resolves %s to %s', (text, name) => expect(link(text, 'TREATMENT').concept.name).toBe(name));

  it.each([
    ['up all night', 'insomnia'],
    ['loss of energy', 'fatigue'],
    ['low libido', 'decreased libido'],
    ['brain zaps', 'brain zaps'],
  ])('knows that "%s" is %s', (text, name) =>
    expect(link(text, 'SYMPTOM')).toMatchObject({ concept: { name }, score: 1 }),
  );

  it.each([
    ['gained roughly 37 pounds', 'weight gain'],
    ['lost roughly 37 pounds', 'weight loss'],
    ['mouth is horribly dry', 'dry mouth'],
    ['utterly drained and weary', 'fatigue'],
  ])('finds by meaning that "%s" is %s, and ranks the rest', (text, name) => {
    const { concept, score, alternatives } = link(text, 'SYMPTOM');
    const scores = [score, ...alternatives.map((other) => other.score)];
    expect(concept.name).toBe(name);
    expect(score).toBeLessThan(1);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  });

  it.each([
    ['zorbatriptyline', 'TREATMENT'],
    ['Zoloft and Buspar', 'TREATMENT'],
    ['nausea', 'TREATMENT'],
    ['purple tractor', 'SYMPTOM'],
    ['Blenkinsop syndrome', 'DISEASE'],
  ] as const)('gives "%s" as a %s no code rather than a wrong one', (text, type) => {
    const { concept, score } = link(text, type);
    expect([isLocal(concept.id), concept.name, score]).toEqual([true, text.toLowerCase(), 0]);
  });

  it('gives one local id to one wording, and keeps the words out of it', () => {
    expect(link('Purple  Tractors', 'SYMPTOM').concept.id).toBe(link('purple tractor', 'SYMPTOM').concept.id);
    expect(link('purple tractor', 'SYMPTOM').concept.id).toMatch(/^LOCAL:[0-9a-f]{16}$/);
  });
});

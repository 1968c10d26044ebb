import { describe, expect, it } from 'vitest';
import { readPosts, writtenPostFiles } from '../../scripts/training/posts.ts';
import { evaluate } from '../../src/evaluation/evaluate.ts';
import { labelledRelations } from '../../src/evaluation/facts.ts';
import { parseLabelledPosts } from '../../src/evaluation/labelled-file.ts';
import { workspace } from '../cli/run.ts';

const GOLD = `# one
[CBT|T1] failed. [Remeron|T2] [15mg|dose>T2] helped my [anxiety|D1] but caused [fatigue|S1]
--
T1 treats D1 failed
T1 followed_by T2
T2 treats D1 helped
T2 causes S1
`;
const [post] = parseLabelledPosts(GOLD);

describe('labelled files', () => {
  it('read the same as markup, with Windows line ends, and as JSON Lines', () => {
    expect(post.text).toBe('CBT failed. Remeron 15mg helped my anxiety but caused fatigue');
    expect(post.qualifiers).toEqual([{ start: 20, end: 24, kind: 'DOSE', entity: 'T2' }]);
    expect(parseLabelledPosts(GOLD.replaceAll('\n', '\r\n'))).toEqual([post]);
    expect(parseLabelledPosts(`${JSON.stringify(post)}\n\n`)).toEqual([post]);
  });

  it.each([
    [`${GOLD}\n# two\n[secret|X1]\n--`, 'line 9 cannot be read: a mention needs an id'],
    ['# two\n[secret|S1] [b|T1]\n--\nS1 treats T1', 'TREATS cannot hold between S1 and T1'],
    ['# two\nsecret', 'no "--" line'],
    ['{"text": secret}', 'line 1 cannot be read: it is not JSON'],
    ['secret', 'no labelled post'],
  ])('name the fault in %j, and none of its words', (content, message) => {
    expect(() => parseLabelledPosts(content)).toThrow(message);
    expect(() => parseLabelledPosts(content)).not.toThrow('secret');
  });

  it('of our own all read, with no id used twice', () => {
    const posts = readPosts(writtenPostFiles());
    expect(new Set(posts.map(({ id }) => id)).size).toBe(posts.length);
  });
});

it('gives a side effect the context that the labels define', () => {
  const { context } = labelledRelations(post).at(-1);
  expect(context.map(({ kind, text, outcome }) => [kind, text, outcome])).toEqual([
    ['DOSE', '15mg', null],
    ['CONDITION', 'anxiety', 'HELPED'],
    ['PRIOR_TREATMENT', 'CBT', 'FAILED'],
  ]);
});

it('scores a result with one relation missed and one wrong as worked out on paper', () => {
  const [, followed, treats, causes] = labelledRelations(post);
  const mentions = [treats.subjectMention, treats.objectMention, causes.objectMention];
  const { scores, hammingLoss } = evaluate(
    [post],
    [{ mentions, relations: [followed, treats, { ...causes, negated: true }] }],
  );
  expect(scores.mention).toEqual({ precision: 1, recall: 3 / 4, f1: 6 / 7, jaccard: 3 / 4, gold: 4 });
  expect(scores.relation).toEqual({ precision: 2 / 3, recall: 1 / 2, f1: 4 / 7, jaccard: 2 / 5, gold: 4 });
  expect(scores['relation.TREATS'].recall).toBe(1 / 2);
  expect(hammingLoss).toEqual({ mention: 1 / (12 * 5), relation: 3 / (4 * 3 * 12) });
});

it('prints a table for each strategy from the command line', async () => {
  const gold = '\ufeff# one\n[Zoloft|T1] gave me [nausea|S1].\n--\nT1 causes S1\n';
  const { status, stdout } = await workspace({ 'gold.txt': gold }).run('evaluate gold.txt');
  expect(status).toBe(0);
  expect(stdout.match(/^\w+(?= +precision)/gm)).toEqual(['NEURAL', 'DICTIONARY', 'UNION', 'ADAPTIVE']);
  expect(stdout.match(/^ {2}CAUSES( +1\.000){4} +1$/gm)).toHaveLength(4);
});

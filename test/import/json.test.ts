import { expect, it } from 'vitest';
import { POSTS, read } from './read.ts';

const lines = POSTS.map((post) => JSON.stringify(post));

it.each([
  ['a.jsonl', `\ufeff${lines.join('\r\n\r\n')}`],
  ['a.jsonl', JSON.stringify(POSTS, null, 2)],
  ['a.json', JSON.stringify(POSTS)],
  ['a.json', lines.join('\n')],
  ['a.json', JSON.stringify({ count: 2, posts: POSTS }, null, 2)],
  ['a.json', JSON.stringify(POSTS).replaceAll('"text"', '"Body"')],
])('reads %s in each of its shapes (%#)', async (name, file) => {
  expect(await read(name, file)).toEqual(POSTS);
});

it('reads one object as one document, whatever lists it holds', async () => {
  const post = { id: 7, replies: [{ text: 'no' }], text: ' as typed ', user: { Name: 'ann' } };
  expect(await read('a.json', JSON.stringify(post), { columns: { author: 'user.name' } })).toEqual([
    { id: '7', text: ' as typed ', author: 'ann' },
  ]);
});

it("does not take an envelope's message for the only document", async () => {
  const file = JSON.stringify({ message: 'OK', data: POSTS });
  await expect(read('a.json', file)).rejects.toThrow('The text could be in message or text.');
  expect(await read('a.json', file, { columns: { text: 'text' } })).toEqual(POSTS);
  expect(await read('a.json', file, { columns: { text: 'message' } })).toMatchObject([{ text: 'OK' }]);
});

it('reports bad lines by number, without quoting them', async () => {
  const bad = ['{"text": "secret', '"secret"', '{"id": 1234567890123456789, "text": "secret"}', '{"text": ["secret"]}'];
  expect(await read('a.jsonl', [lines[0], ...bad, lines[1]].join('\n'))).toEqual([
    POSTS[0],
    'line 2: It is not valid JSON. Each line must hold one whole object.',
    'line 3: It is not a JSON object.',
    'line 4: The id has more digits than a JSON number holds. Put it in quotes.',
    'line 5: The text is a list or an object. Name a field with --text-column.',
    POSTS[1],
  ]);
});

it('says where an array breaks off', async () => {
  await expect(read('a.json', `[${lines[0]}, {"text": "sec`)).rejects.toThrow('not valid after item 1');
  await expect(read('a.json', `[${lines[0]}`)).rejects.toThrow('not valid after item 1');
});

it('refuses endless nesting and a misspelled field', async () => {
  await expect(read('a.json', '['.repeat(1000))).rejects.toThrow('limit of 100 levels');
  await expect(read('a.jsonl', lines[0]!, { columns: { date: 'dat' } })).rejects.toThrow('No column is named "dat"');
});

it('reads a text file untouched, as one document', async () => {
  expect(await read('notes/a.txt', '\ufeff One\r\n😀 ')).toEqual([{ id: 'notes/a.txt', text: ' One\r\n😀 ' }]);
});

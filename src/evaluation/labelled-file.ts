import { z } from 'zod';
import { MENTION_TYPES } from '../domain/concept.ts';
import { AnamnesisError } from '../domain/errors.ts';
import type { LabelledPost } from '../domain/labelled-post.ts';
import { OUTCOMES, PREDICATES, SPAN_KINDS } from '../domain/relation.ts';
import { parseMarkup } from './markup.ts';

const span = { start: z.int().min(0), end: z.int().min(1), entity: z.string() };
const stance = { negated: z.boolean().optional(), uncertain: z.boolean().optional() };

const POST = z
  .object({
    id: z.coerce.string(),
    text: z.string(),
    mentions: z.array(z.object({ ...span, ...stance, type: z.enum(MENTION_TYPES), other: z.boolean().optional() })),
    qualifiers: z.array(z.object({ ...span, kind: z.enum(SPAN_KINDS) })).default([]),
    relations: z
      .array(
        z.object({
          ...stance,
          subject: z.string(),
          predicate: z.enum(PREDICATES),
          object: z.string(),
          outcome: z.enum(OUTCOMES).optional(),
        }),
      )
      .default([]),
    names: z.record(z.string(), z.string()).default({}),
  })
  .refine(
    ({ text, mentions, qualifiers }) =>
      [...mentions, ...qualifiers].every(({ start, end }) => start < end && end <= text.length),
    'a span is not within the text',
  )
  .refine(({ mentions, relations }) => {
    const known = new Set(mentions.map(({ entity }) => entity));
    return relations.every(({ subject, object }) => known.has(subject) && known.has(object));
  }, 'a relation refers to an entity that no mention has');

function parseLine(line: string, index: number): LabelledPost[] {
  if (line.trim() === '') return [];
  try {
    return [POST.parse(JSON.parse(line))];
  } catch (error) {
    // The JSON parser's own message quotes the line.
    const issue = error instanceof z.ZodError ? error.issues[0]! : { path: [], message: 'it is not JSON' };
    const problem = [issue.path.slice(0, 3).join('.'), issue.message].filter(Boolean).join(': ');
    throw new AnamnesisError('BAD_USER_INPUT', `The post at line ${index + 1} cannot be read: ${problem}.`);
  }
}

/** Labelled posts in markup, or one `LabelledPost` a line as JSON. */
export function parseLabelledPosts(content: string): LabelledPost[] {
  const posts = /^\s*\{/.test(content) ? content.split(/\r\n|\r|\n/).flatMap(parseLine) : parseMarkup(content);
  if (posts.length === 0)
    throw new AnamnesisError('BAD_USER_INPUT', 'It holds no labelled post. Each begins with a line "# its-id".');
  return posts;
}

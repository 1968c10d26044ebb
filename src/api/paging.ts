import { AnamnesisError } from '../domain/errors.ts';
import { isName } from '../graph/check-name.ts';
import { digestOf, ID_PATTERN } from '../graph/ids.ts';
import { segmentIdsOf } from '../graph/snapshot/snapshot-cache.ts';
import type { Page, Range } from '../graph/table.ts';
import type { CollectionView } from './collection-view.ts';
import type { Context } from './context.ts';
import type { Graph } from './models.ts';

export interface PageArguments {
  readonly first: number;
  readonly after?: string | null | undefined;
}

interface Sliceable<T> {
  readonly length: number;
  slice(start: number, end: number): readonly T[];
}

const badCursor = () => new AnamnesisError('BAD_USER_INPUT', 'The cursor does not belong to this query.');

/**
 * A cursor is a position and a digest of that position with the tenant and the query. The digest catches mistakes.
 * It needs no secret: a position is only ever applied to the caller's own data.
 */
function cursors<Position>({ tenant }: Context, scope: unknown, isValid: (position: Position) => boolean) {
  const check = (encoded: string) => digestOf(tenant, scope, encoded);
  return {
    read(cursor: PageArguments['after']): Position | undefined {
      if (!cursor) return undefined;
      const [encoded = '', digest] = cursor.split('.');
      if (digest !== check(encoded)) throw badCursor();
      try {
        const position = JSON.parse(Buffer.from(encoded, 'base64url').toString()) as Position;
        if (isValid(position)) return position;
      } catch {
        // Refused below, like any other position that is not ours.
      }
      throw badCursor();
    },
    pageInfo(next: Position | undefined) {
      if (next === undefined) return { hasNextPage: false, endCursor: null };
      const encoded = Buffer.from(JSON.stringify(next)).toString('base64url');
      return { hasNextPage: true, endCursor: `${encoded}.${check(encoded)}` };
    },
  };
}

const isOffset = (offset: number): boolean => Number.isSafeInteger(offset) && offset >= 0;

/** A page of items in the table. */
export async function tablePage<T>(
  context: Context,
  scope: unknown,
  { first, after }: PageArguments,
  read: (range: Range & { limit: number }) => Promise<Page<T>>,
) {
  const cursor = cursors<string>(context, scope, (key) => typeof key === 'string' && isName(key, 256));
  const { items, next } = await read({ after: cursor.read(after), limit: first });
  return { nodes: items, pageInfo: cursor.pageInfo(next) };
}

/** A page of a list that stays in one order. `read` is told how many of its items are needed. */
export async function listPage<T>(
  context: Context,
  scope: unknown,
  { first, after }: PageArguments,
  read: (needed: number) => Sliceable<T> | Promise<Sliceable<T>>,
) {
  const cursor = cursors<number>(context, scope, isOffset);
  const start = cursor.read(after) ?? 0;
  const end = start + first;
  const list = await read(end + 1);
  return { nodes: list.slice(start, end), pageInfo: cursor.pageInfo(end < list.length ? end : undefined) };
}

type GraphPosition = [offset: number, ...segmentIds: string[]];

const isGraphPosition = ([offset, ...ids]: GraphPosition): boolean =>
  isOffset(offset) && new Set(ids).size === ids.length && ids.length <= 200 && ids.every((id) => ID_PATTERN.test(id));

async function graphAt({ services }: Context, view: CollectionView, segmentIds: readonly string[] | undefined) {
  if (!segmentIds) return { view, snapshot: await view.snapshot(), segmentIds: segmentIdsOf(view.collection) };
  const snapshot = await services.snapshots.at(view.collection, segmentIds);
  if (!snapshot) throw new AnamnesisError('CONFLICT', 'The cursor has expired. Start again from the first page.');
  return { view, snapshot, segmentIds };
}

/** A page of an answer from the graph. The cursor names its snapshot, so writes in between skip and repeat nothing. */
export async function graphPage<T>(
  context: Context,
  from: CollectionView | Graph,
  scope: unknown,
  { first, after }: PageArguments,
  read: (graph: Graph) => Sliceable<T>,
) {
  const view = 'view' in from ? from.view : from;
  const cursor = cursors<GraphPosition>(context, [view.collection.id, scope], isGraphPosition);
  const position = cursor.read(after);
  const [start = 0, ...segmentIds] = position ?? [];
  const graph: Graph = !position && 'view' in from ? from : await graphAt(context, view, position && segmentIds);
  const list = read(graph);
  const end = start + first;
  return {
    graph,
    nodes: list.slice(start, end),
    totalCount: list.length,
    pageInfo: cursor.pageInfo(end < list.length ? [end, ...graph.segmentIds] : undefined),
  };
}

import { useMemo, useSyncExternalStore } from 'react';

/** A view's address. It lives in the fragment, which no server or proxy sees, and holds ids but never text. */
export interface Route {
  readonly path: readonly string[];
  readonly params: URLSearchParams;
}

/** A list repeats its name; nothing, or an empty string, removes it. */
export type Params = Readonly<Record<string, string | number | readonly string[] | null | undefined>>;

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function parseRoute(hash: string): Route {
  const [, path = '', query] = /^#?([^?]*)(.*)$/s.exec(hash)!;
  return { path: path.split('/').filter(Boolean).map(decode), params: new URLSearchParams(query) };
}

export function address(path: readonly string[], changes: Params = {}, kept?: URLSearchParams): string {
  const params = new URLSearchParams(kept);
  for (const [name, values] of Object.entries(changes)) {
    params.delete(name);
    for (const value of [values ?? ''].flat()) if (value !== '') params.append(name, String(value));
  }
  const query = params.toString();
  // Every concept id has a colon, which needs no escape in a fragment.
  return `#/${path.map(encodeURIComponent).join('/')}${query && `?${query}`}`.replaceAll('%3A', ':');
}

export const withParams = ({ path, params }: Route, changes: Params): string => address(path, changes, params);

export const navigate = (to: string): void => location.assign(to);

/** Changes a setting of the present view without adding a step to the history. */
export function setParams(changes: Params): void {
  location.replace(withParams(parseRoute(location.hash), changes));
  // The browser's own event comes later, and until then a controlled input would snap back.
  dispatchEvent(new Event('hashchange'));
}

/** The value of a parameter if it is one of a table's keys. Anyone can edit an address. */
export const keyParam = <Key extends string>(value: string | null, table: Readonly<Record<Key, unknown>>) =>
  value !== null && Object.hasOwn(table, value) ? (value as Key) : undefined;

export function numberParam(value: string | null, least: number, most: number): number | undefined {
  return value && Number(value) >= least && Number(value) <= most ? Number(value) : undefined;
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => parseRoute(hash), [hash]);
}

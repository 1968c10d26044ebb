import { CircleAlert, Info } from 'lucide-react';
import type { ReactNode } from 'react';

export const Loading = ({ label = 'Loading' }: { label?: string }) => (
  <p className="loading" role="status">
    <span className="spinner" />
    {label}…
  </p>
);

export function Failure({ error, retry }: { error: Pick<Error, 'message'> | null; retry?: () => unknown }) {
  if (!error) return null;
  return (
    <div className="notice failure" role="alert">
      <CircleAlert />
      <p>{error.message}</p>
      {retry && (
        <button type="button" className="button small" onClick={() => retry()}>
          Try again
        </button>
      )}
    </div>
  );
}

export const Notice = ({ children }: { children: ReactNode }) => (
  <div className="notice">
    <Info />
    <p>{children}</p>
  </div>
);

export const Empty = ({ title, children }: { title: string; children?: ReactNode }) => (
  <div className="empty">
    <p className="empty-title">{title}</p>
    {children && <p>{children}</p>}
  </div>
);

interface Query<Data> {
  readonly data: Data | undefined;
  readonly error: Error | null;
  readonly refetch: () => unknown;
}

/** A query's answer, or why there is none yet. */
export function Loaded<Data>({ query, children }: { query: Query<Data>; children: (data: Data) => ReactNode }) {
  if (query.error) return <Failure error={query.error} retry={query.refetch} />;
  return query.data === undefined ? <Loading /> : children(query.data);
}

interface Pages {
  readonly hasNextPage: boolean;
  readonly isFetchingNextPage: boolean;
  readonly fetchNextPage: () => unknown;
}

export const MoreButton = ({ onClick, busy = false }: { onClick: () => unknown; busy?: boolean }) => (
  <button type="button" className="button quiet more" aria-disabled={busy} onClick={() => busy || onClick()}>
    {busy ? 'Loading…' : 'Show more'}
  </button>
);

export const NextPage = ({ pages }: { pages: Pages }) =>
  pages.hasNextPage && <MoreButton onClick={pages.fetchNextPage} busy={pages.isFetchingNextPage} />;

import { lazy, Suspense, useEffect, useRef } from 'react';
import { AdminView } from './access/admin-view.tsx';
import { KeyForm } from './access/key-form.tsx';
import { useViewer } from './access/viewer.ts';
import { AnnotateView } from './annotate/annotate-view.tsx';
import { hasCode } from './api/request.ts';
import { CollectionView } from './collections/collection-view.tsx';
import { CollectionsView } from './collections/collections-view.tsx';
import { Header } from './header.tsx';
import { address, useRoute } from './routing/route.ts';
import { ErrorBoundary } from './ui/error-boundary.tsx';
import { NotFound } from './ui/not-found.tsx';
import { Loaded, Loading } from './ui/states.tsx';

const ConsoleView = lazy(() => import('./console/console-view.tsx'));

function View({ path: [section, collection, ...rest] }: { path: readonly string[] }) {
  switch (section) {
    case undefined:
      return <AnnotateView />;
    case 'collections':
      return collection ? <CollectionView collection={collection} path={rest} /> : <CollectionsView />;
    case 'console':
      return <ConsoleView />;
    case 'admin':
      return <AdminView />;
    default:
      return <NotFound what="page" />;
  }
}

export function App() {
  const { path } = useRoute();
  const viewer = useViewer();
  const main = useRef<HTMLElement>(null);
  const view = address(path);

  // As after a page load, a new view is read from its top.
  const lastView = useRef(view);
  useEffect(() => {
    if (lastView.current === view) return;
    lastView.current = view;
    main.current!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [view]);

  return (
    <>
      <button type="button" className="button skip" onClick={() => main.current!.focus()}>
        Skip to content
      </button>
      <Header section={path[0]} />
      <main ref={main} tabIndex={-1} className="page stack">
        {hasCode(viewer.error, 'UNAUTHENTICATED') ? (
          <KeyForm />
        ) : (
          <Loaded query={viewer}>
            {() => (
              <ErrorBoundary key={view}>
                <Suspense fallback={<Loading />}>
                  <View path={path} />
                </Suspense>
              </ErrorBoundary>
            )}
          </Loaded>
        )}
      </main>
      <footer className="page hint">
        Anamnesis reports what people wrote, as a model read it. It makes mistakes, and is not medical advice. Licences
        of its <a href="licenses.txt">libraries</a> and <a href="font-licenses.txt">fonts</a>.
      </footer>
    </>
  );
}

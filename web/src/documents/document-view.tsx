import { Annotation } from '../annotation/annotation.tsx';
import { StoredDocumentDocument } from '../api/generated/operations.ts';
import { useApi } from '../api/hooks.ts';
import { to } from '../routing/addresses.ts';
import { navigate } from '../routing/route.ts';
import { formatDay } from '../ui/format.ts';
import { NotFound } from '../ui/not-found.tsx';
import { PageHead } from '../ui/page-head.tsx';
import { Panel } from '../ui/panel.tsx';
import { Failure, Loaded } from '../ui/states.tsx';
import { DeleteDocument } from './delete-document.tsx';

export function DocumentView({ collection, id }: { collection: string; id: string }) {
  const query = useApi(StoredDocumentDocument, { collection, id });
  const remove = (
    <DeleteDocument collection={collection} id={id} onDeleted={() => navigate(to.documents(collection))} />
  );
  return (
    <Loaded query={query}>
      {({ document }) => {
        if (!document) return <NotFound what="document" />;
        const { text, mentions, relations, source, author, date, status, failureReason } = document;
        return (
          <>
            <PageHead view="Document" title={id} actions={remove}>
              {[source, author && `by ${author}`, date && formatDay(date)].filter(Boolean).join(' · ')}
            </PageHead>
            {failureReason && <Failure error={{ message: failureReason }} />}
            {status === 'DONE' ? (
              <Annotation {...{ collection, text, mentions, relations }} />
            ) : (
              <Panel title="Text" hint="It has not been read yet.">
                <p className="post" dir="auto">
                  {text}
                </p>
              </Panel>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

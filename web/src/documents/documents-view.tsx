import { useState } from 'react';
import { DocumentsDocument, type DocumentStatus } from '../api/generated/operations.ts';
import { usePages } from '../api/hooks.ts';
import { RetryButton } from '../imports/retry-button.tsx';
import { to } from '../routing/addresses.ts';
import { keyParam, navigate, setParams, useRoute } from '../routing/route.ts';
import { Input, onSubmit, Select } from '../ui/fields.tsx';
import { formatDay } from '../ui/format.ts';
import { PageHead } from '../ui/page-head.tsx';
import { Empty, Loaded, NextPage } from '../ui/states.tsx';
import { DeleteDocument } from './delete-document.tsx';

const STATUS_NAMES: Readonly<Record<DocumentStatus, string>> = { DONE: 'Done', QUEUED: 'Waiting', FAILED: 'Failed' };

// More than the two lines that are shown.
const PREVIEW_LENGTH = 600;

function OpenById({ collection }: { collection: string }) {
  const [id, setId] = useState('');
  return (
    <form className="controls" onSubmit={onSubmit(() => navigate(to.document(collection, id)))}>
      <Input label="Document id" required value={id} onChange={({ target }) => setId(target.value)} />
      <button className="button">Open</button>
    </form>
  );
}

export function DocumentsView({ collection }: { collection: string }) {
  const status = keyParam(useRoute().params.get('status'), STATUS_NAMES);
  const pages = usePages(DocumentsDocument, { collection, status }, ({ documents }) => documents);
  const hasFailures = pages.data?.nodes.some((document) => document.status === 'FAILED');
  return (
    <>
      <PageHead view="Documents" actions={hasFailures && <RetryButton collection={collection} />} />
      <div className="controls spread">
        <Select
          label="Status"
          none="Any"
          value={status}
          choices={Object.entries(STATUS_NAMES)}
          onChange={(value) => setParams({ status: value })}
        />
        <OpenById collection={collection} />
      </div>
      <Loaded query={pages}>
        {({ nodes }) =>
          nodes.length === 0 ? (
            <Empty title={status ? 'No document has this status' : 'No documents'} />
          ) : (
            <ul className="panel ruled documents" aria-label="Documents">
              {nodes.map(({ id, text, date, status, failureReason }) => (
                <li key={id}>
                  <div>
                    <p className="row">
                      <a href={to.document(collection, id)}>{id}</a>
                      {date && <span className="hint">{formatDay(date)}</span>}
                      {status !== 'DONE' && (
                        <span className="chip flag">
                          {STATUS_NAMES[status]}
                          {failureReason && `: ${failureReason}`}
                        </span>
                      )}
                    </p>
                    <p className="post preview" dir="auto">
                      {text.slice(0, PREVIEW_LENGTH)}
                    </p>
                  </div>
                  <DeleteDocument collection={collection} id={id} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <NextPage pages={pages} />
    </>
  );
}

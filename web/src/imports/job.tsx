import { JobFailuresDocument, type JobFragment, type JobKind } from '../api/generated/operations.ts';
import { usePages } from '../api/hooks.ts';
import { counted, formatMoment, formatNumber } from '../ui/format.ts';
import { inFormWords } from './form-words.ts';
import { Failure, Loaded, NextPage } from '../ui/states.tsx';

const KIND_NAMES: Partial<Record<JobKind, string>> = {
  EXTRACT: 'Submitted documents',
  IMPORT: 'File import',
  REEXTRACT: 'Second reading',
  DELETE_DOCUMENT: 'Deletion of a document',
  DELETE_COLLECTION: 'Deletion of the collection',
  EXPORT: 'Export',
  SPARQL: 'SPARQL query',
  TERMINOLOGY: 'Change of terminology',
  ALIGN: 'Alignment of concepts',
};

const NO_FAILURES = { nodes: [], pageInfo: { hasNextPage: false, endCursor: null } };

export const isRunning = ({ status }: JobFragment): boolean => status !== 'DONE';

function Failures({ id }: { id: string }) {
  const pages = usePages(JobFailuresDocument, { id }, ({ job }) => job?.failures ?? NO_FAILURES);
  return (
    <>
      <Loaded query={pages}>
        {({ nodes }) => (
          <ul className="failures" aria-label="Failures">
            {nodes.map(({ place, documentId, reason }, index) => (
              <li key={index}>
                <b>{[place, documentId].filter(Boolean).join(', ')}</b> {inFormWords(reason)}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <NextPage pages={pages} />
    </>
  );
}

function describeProgress({ status, total, completed, failed, error }: JobFragment): string {
  const state = { QUEUED: 'Waiting', RUNNING: 'Working', DONE: error ? 'Stopped' : 'Done' }[status];
  if (total === 0) return state;
  return `${state}: ${formatNumber(completed)} of ${counted(total, 'document')}${failed ? `, ${formatNumber(failed)} failed` : ''}`;
}

export function Job({ job }: { job: JobFragment }) {
  const { id, kind, total, completed, failed, error, createdAt } = job;
  const name = KIND_NAMES[kind] ?? 'Other work';
  return (
    <li className="stack tight">
      <div className="row spread">
        <p>
          <strong>{name}</strong> <span className="hint">{formatMoment(createdAt)}</span>
        </p>
        <p className="job-state">{describeProgress(job)}</p>
      </div>
      {isRunning(job) && <progress aria-label={name} max={total || 1} value={completed + failed || undefined} />}
      {error && <Failure error={{ message: inFormWords(error) }} />}
      {failed > 0 && !isRunning(job) && <Failures id={id} />}
    </li>
  );
}

import { useMutation } from '@tanstack/react-query';
import { useMay } from '../access/viewer.ts';
import { RetryDocumentsDocument } from '../api/generated/operations.ts';
import { request } from '../api/request.ts';
import { to } from '../routing/addresses.ts';
import { Failure } from '../ui/states.tsx';
import { showJob } from './show-job.ts';

export function RetryButton({ collection }: { collection: string }) {
  const retry = useMutation({
    mutationFn: () => request(RetryDocumentsDocument, { collection }),
    onSuccess: ({ retryDocuments }) => showJob(retryDocuments.id, to.imports(collection)),
  });
  return (
    useMay('WRITE') && (
      <>
        <Failure error={retry.error} />
        <button type="button" className="button small" disabled={retry.isPending} onClick={() => retry.mutate()}>
          Retry failed documents
        </button>
      </>
    )
  );
}

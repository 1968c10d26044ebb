import { useMay } from '../access/viewer.ts';
import { followJob, refresh } from '../api/cache.ts';
import { DeleteDocumentDocument } from '../api/generated/operations.ts';
import { request } from '../api/request.ts';
import { ConfirmButton } from '../ui/confirm-button.tsx';

export function DeleteDocument({
  collection,
  id,
  onDeleted,
}: {
  collection: string;
  id: string;
  onDeleted?: () => void;
}) {
  async function erase() {
    const { deleteDocument } = await request(DeleteDocumentDocument, { collection, id });
    onDeleted?.();
    void followJob(deleteDocument.id);
    await refresh();
  }
  return (
    useMay('WRITE') && (
      <ConfirmButton label="Delete" question="Delete this document?" action={erase}>
        “{id}” is erased, and taken out of every count.
      </ConfirmButton>
    )
  );
}

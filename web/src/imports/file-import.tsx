import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { upload } from '../api/upload.ts';
import { Panel } from '../ui/panel.tsx';
import { Failure } from '../ui/states.tsx';
import { DropZone } from './drop-zone.tsx';
import { ImportForm } from './import-form.tsx';

/** The server reads the file, so the explorer takes whatever the command line takes. */
export function FileImport({ collection }: { collection?: string }) {
  const [sent, setSent] = useState(0);
  const sending = useMutation({ mutationFn: (file: File) => upload(file, setSent), onMutate: () => setSent(0) });
  const file = sending.variables;
  return (
    <Panel title={collection ? 'Add a file' : 'Import a file'} hint={file?.name}>
      <div className="stack">
        {sending.isPending && <progress aria-label="Sending the file" value={sent} />}
        {sending.isSuccess && <ImportForm uploadId={sending.data} collection={collection} onClose={sending.reset} />}
        {(sending.isIdle || sending.isError) && <DropZone onFile={sending.mutate} />}
        <Failure error={sending.error} />
      </div>
    </Panel>
  );
}

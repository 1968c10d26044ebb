import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Dialog } from './dialog.tsx';
import { Failure } from './states.tsx';

interface Props {
  readonly label: string;
  readonly question: string;
  readonly action: () => Promise<unknown>;
  /** What will be lost. */
  readonly children: ReactNode;
}

/** A button for what cannot be undone. */
export function ConfirmButton({ label, question, action, children }: Props) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const run = useMutation({ mutationFn: action, onSuccess: close });
  return (
    <>
      <button type="button" className="button small" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={question} className="prompt" onClose={close}>
          <div className="stack">
            <p>{children} This cannot be undone.</p>
            <Failure error={run.error} />
            <div className="row end">
              <button type="button" className="button" onClick={close}>
                Cancel
              </button>
              <button type="button" className="button danger" disabled={run.isPending} onClick={() => run.mutate()}>
                {label}
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

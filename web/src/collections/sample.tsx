import { useMutation } from '@tanstack/react-query';
import { SubmitDocumentsDocument } from '../api/generated/operations.ts';
import { request } from '../api/request.ts';
import { showJob } from '../imports/show-job.ts';
import { to } from '../routing/addresses.ts';
import { Panel } from '../ui/panel.tsx';
import { Failure, Notice } from '../ui/states.tsx';

export const SAMPLE = 'fictional-sample';

async function loadSample(): Promise<void> {
  const { default: posts } = await import('virtual:sample-posts');
  const documents = posts.map((post) => ({ ...post, source: 'Anamnesis sample (fiction)' }));
  const { submitDocuments } = await request(SubmitDocumentsDocument, { collection: SAMPLE, documents });
  showJob(submitDocuments.id, to.overview(SAMPLE));
}

export function SampleOffer() {
  const load = useMutation({ mutationFn: loadSample });
  return (
    <Panel title="Try the sample" className="sample-offer">
      <div className="stack">
        <p>
          A few hundred posts about anxiety, depression and their treatments. They are fiction, written by a language
          model for this project, and some touch on self-harm.
        </p>
        <Failure error={load.error} />
        <div>
          <button type="button" className="button primary" disabled={load.isPending} onClick={() => load.mutate()}>
            {load.isPending ? 'Loading…' : 'Load the sample'}
          </button>
        </div>
      </div>
    </Panel>
  );
}

export const SampleNotice = ({ collection }: { collection: string }) =>
  collection === SAMPLE && (
    <Notice>
      These posts are fiction, and say nothing about real treatments. The model was trained on them, so it may read them
      better than yours.
    </Notice>
  );

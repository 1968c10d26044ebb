import { AssociationsDocument } from '../api/generated/operations.ts';
import { useApi } from '../api/hooks.ts';
import type { Claim } from '../evidence/claim.ts';
import { Count } from '../evidence/count.tsx';
import { counted } from '../ui/format.ts';
import { Panel } from '../ui/panel.tsx';
import { Loaded } from '../ui/states.tsx';
import { OutcomeBar } from './bars.tsx';
import { useConceptName } from './use-concept-name.ts';

export function Verdict({ collection, id, condition }: { collection: string; id: string; condition: string }) {
  const claim = { subject: id, predicate: 'TREATS', object: condition } satisfies Claim;
  const query = useApi(AssociationsDocument, { collection, ...claim, first: 1 });
  const name = useConceptName(collection, condition)!;
  const use = query.data?.associations.nodes[0];
  return (
    <Panel
      title={`Did it help with ${name}?`}
      className="verdict"
      actions={
        use && (
          <Count count={use.documentCount} claim={claim} of={name}>
            {counted(use.documentCount, 'report')}
          </Count>
        )
      }
    >
      <Loaded query={query}>
        {() =>
          use ? (
            <OutcomeBar association={use} claim={claim} />
          ) : (
            <p className="hint">No post reports taking it for that.</p>
          )
        }
      </Loaded>
    </Panel>
  );
}

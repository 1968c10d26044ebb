import { DosesDocument } from '../api/generated/operations.ts';
import { usePages } from '../api/hooks.ts';
import { type Claim, variablesOf } from '../evidence/claim.ts';
import { Count } from '../evidence/count.tsx';
import { formatQuantity } from '../ui/format.ts';
import { Panel } from '../ui/panel.tsx';
import { Loaded, NextPage } from '../ui/states.tsx';
import { Bar, BarRow } from './bars.tsx';

export function Doses({ collection, id, condition }: { collection: string; id: string; condition?: string }) {
  const claim: Claim = { dose: { of: id }, ...(condition && { subject: id, predicate: 'TREATS', object: condition }) };
  const pages = usePages(DosesDocument, { collection, about: id, ...variablesOf(claim) }, (data) => data.contextCounts);
  return (
    <Panel title="Doses" hint="As writers give them, not as recommended.">
      <Loaded query={pages}>
        {({ nodes }) => (
          <>
            {nodes.length === 0 && <p className="hint">No reports.</p>}
            <ol className="ranked">
              {nodes.map(({ quantity, documentCount }) => {
                const amount = formatQuantity(quantity!);
                const counts = { ...claim, dose: { of: id, quantity: quantity! } };
                return (
                  <BarRow key={amount} name={amount} count={<Count count={documentCount} claim={counts} of={amount} />}>
                    <Bar share={documentCount / nodes[0]!.documentCount} type="TREATMENT" />
                  </BarRow>
                );
              })}
            </ol>
          </>
        )}
      </Loaded>
      <NextPage pages={pages} />
    </Panel>
  );
}

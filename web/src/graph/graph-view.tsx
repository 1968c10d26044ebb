import { X } from 'lucide-react';
import { useState } from 'react';
import { useConceptName } from '../concept/use-concept-name.ts';
import { claimOf, claimParams } from '../evidence/claim.ts';
import { ReportsNote } from '../evidence/count.tsx';
import { to } from '../routing/addresses.ts';
import { navigate, useRoute, withParams } from '../routing/route.ts';
import { counted, formatNumber } from '../ui/format.ts';
import { useTitle } from '../ui/page-head.tsx';
import { Panel } from '../ui/panel.tsx';
import { Empty, Failure, Loading } from '../ui/states.tsx';
import { Canvas } from './canvas.tsx';
import { Filters } from './filters.tsx';
import { LinkList } from './link-list.tsx';
import { MOST_EXPANDED, useGraphSettings } from './settings.ts';
import { useDrawing } from './use-drawing.ts';

const describeShare = (shown: number, total: number): string =>
  shown < total ? `top ${formatNumber(shown)} of ${counted(total, 'link')}` : counted(total, 'link');

function Expanded({
  collection,
  id,
  share,
  onFold,
}: {
  collection: string;
  id: string;
  share?: string;
  onFold: () => void;
}) {
  const name = useConceptName(collection, id);
  return (
    <li>
      <button type="button" className="chip action" onClick={onFold}>
        <span className="unseen">Fold </span>
        <b>{name}</b> {share} <X />
      </button>
    </li>
  );
}

export default function GraphView({ collection }: { collection: string }) {
  useTitle('Graph');
  const route = useRoute();
  const { expanded, context, links } = useGraphSettings();
  const { drawing, failed } = useDrawing(collection);
  const [chosenId, choose] = useState<string>();
  const chosen = drawing?.concepts.get(chosenId ?? '');

  const show = (node: readonly string[]) => navigate(withParams(route, { node: node.slice(-MOST_EXPANDED) }));
  const fold = (id: string) => show(expanded.filter((other) => other !== id));
  function expand(id: string) {
    choose(undefined);
    if (!expanded.includes(id)) show([...expanded, id]);
  }
  function tap(id: string | undefined) {
    const link = drawing?.links.get(id ?? '');
    if (link) navigate(withParams(route, claimParams(claimOf(link, context))));
    else choose(id);
  }

  const actions = chosen && (
    <>
      {expanded.includes(chosen.id) ? (
        <button type="button" className="button small" onClick={() => fold(chosen.id)}>
          Fold
        </button>
      ) : (
        <button type="button" className="button small primary" onClick={() => expand(chosen.id)}>
          Expand
        </button>
      )}
      <a className="button small" href={to.concept(collection, chosen.id)}>
        Open its page
      </a>
    </>
  );

  return (
    <>
      <h1 className="unseen">Graph</h1>
      <Filters collection={collection} />
      <ul className="chips" aria-label="Shown">
        {expanded.length === 0 && drawing && (
          <li className="chip">
            <b>Whole collection</b> {describeShare(drawing.links.size, drawing.totals[0]!)}
          </li>
        )}
        {expanded.map((id, index) => (
          <Expanded
            key={id}
            collection={collection}
            id={id}
            share={drawing && describeShare(links, drawing.totals[index]!)}
            onFold={() => fold(id)}
          />
        ))}
      </ul>
      {failed && <Failure error={failed.error} retry={failed.refetch} />}
      <div className="graph-layout">
        <Canvas drawing={drawing} expanded={expanded} chosen={chosen?.id} onTap={tap} onExpand={expand} />
        <Panel
          className="graph-side"
          title={chosen?.name ?? 'Links'}
          hint={!chosen && 'Choose a concept to expand it, or a link to read its passages.'}
          actions={actions}
        >
          {drawing ? <LinkList drawing={drawing} chosen={chosen?.id} onChoose={choose} /> : !failed && <Loading />}
          {drawing?.links.size === 0 && <Empty title="No links">Nothing passes these filters.</Empty>}
        </Panel>
      </div>
      <ReportsNote />
    </>
  );
}

import type { Core, EventObject } from 'cytoscape';
import { Maximize, Minus, Plus } from 'lucide-react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { counted } from '../ui/format.ts';
import { CATEGORY_NAMES, TYPE_NAMES } from '../ui/wording.ts';
import { createGraph, draw, emphasise, fit, frame, zoom } from './draw.ts';
import { DRAWN_CATEGORIES, DRAWN_TYPES } from './look.ts';
import type { Drawing } from './use-drawing.ts';

interface Props {
  /** Undefined while the next one loads: the last stays on screen. */
  readonly drawing: Drawing | undefined;
  readonly expanded: readonly string[];
  readonly chosen: string | undefined;
  /** With the id of a concept or link, or none for the background. */
  readonly onTap: (id: string | undefined) => void;
  readonly onExpand: (id: string) => void;
}

export function Canvas({ drawing, expanded, chosen, onTap, onExpand }: Props) {
  const container = useRef<HTMLDivElement>(null);
  const graph = useRef<Core>(null);

  const handle = useEffectEvent(({ type, target, cy }: EventObject) => {
    const id: string | undefined = target === cy ? undefined : target.id();
    if (type === 'tap') onTap(id);
    else if (type === 'mouseover' || type === 'mouseout') emphasise(cy, (type === 'mouseover' && id) || chosen);
    else if (id && target.isNode()) onExpand(id);
  });
  useEffect(() => {
    const created = (graph.current = createGraph(container.current!));
    created.on('tap dbltap mouseover mouseout', (event) => handle(event));
    // A phone resizes its window as the page scrolls, which must not undo the user's panning.
    let width = created.width();
    created.on('resize', () => {
      if (width !== created.width()) frame(created);
      width = created.width();
    });
    return () => created.destroy();
  }, []);

  // Laying out again moves everything, so it is done only when what is drawn has changed.
  const content =
    drawing && JSON.stringify([expanded, [...drawing.links].map(([key, link]) => [key, link.documentCount])]);
  const redraw = useEffectEvent(() => drawing && draw(graph.current!, drawing, expanded));
  useEffect(() => void redraw(), [content]);
  useEffect(() => emphasise(graph.current!, chosen), [chosen, content]);

  const label = `A graph of ${counted(drawing?.concepts.size ?? 0, 'concept')}. The list of links holds the same.`;
  return (
    <div className="panel graph" aria-busy={!drawing}>
      <div ref={container} className="canvas" role="img" aria-label={label} />
      <div className="zoom">
        <button type="button" className="button icon" aria-label="Zoom in" onClick={() => zoom(graph.current!, 1.3)}>
          <Plus />
        </button>
        <button
          type="button"
          className="button icon"
          aria-label="Zoom out"
          onClick={() => zoom(graph.current!, 1 / 1.3)}
        >
          <Minus />
        </button>
        <button type="button" className="button icon" aria-label="Fit the graph" onClick={() => fit(graph.current!)}>
          <Maximize />
        </button>
      </div>
      <ul className="graph-legend" aria-label="Legend">
        {DRAWN_TYPES.map((type) => (
          <li key={type}>
            <span className="shape" data-type={type} /> {TYPE_NAMES[type]}
          </li>
        ))}
        {DRAWN_CATEGORIES.map((name) => (
          <li key={name}>
            <span className="line" data-category={name} /> {CATEGORY_NAMES[name]}
          </li>
        ))}
      </ul>
    </div>
  );
}

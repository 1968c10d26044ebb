import cytoscape, { type Core, type ElementDefinition } from 'cytoscape';
import { VERBS } from '../ui/wording.ts';
import { arrange, placesOf, stretch } from './arrange.ts';
import { stylesheet } from './look.ts';
import { partLabels } from './part-labels.ts';
import type { Drawing } from './use-drawing.ts';

const PADDING = 16;
/** Labels stay readable: a drawing that would need less zoom than this runs past the frame, and is panned. */
const FIT = { least: 0.55, most: 1.1 };
const MOST_NAMED = 20;

export const createGraph = (container: HTMLElement): Core =>
  cytoscape({
    container,
    style: stylesheet(),
    minZoom: 0.2,
    maxZoom: 3,
    autounselectify: true,
    boxSelectionEnabled: false,
  });

export function fit(graph: Core, leastZoom = 0): void {
  graph.fit(undefined, PADDING);
  graph.zoom(Math.min(Math.max(graph.zoom(), leastZoom), FIT.most));
  graph.center();
}

/** Shapes the layout to the frame as it now is. */
export function frame(graph: Core): void {
  stretch(graph);
  partLabels(graph);
  fit(graph, FIT.least);
}

export function zoom(graph: Core, factor: number): void {
  graph.zoom({ level: graph.zoom() * factor, renderedPosition: { x: graph.width() / 2, y: graph.height() / 2 } });
}

function elementsOf({ concepts, links }: Drawing, expanded: readonly string[]): ElementDefinition[] {
  const most = Math.max(...[...links.values()].map(({ documentCount }) => documentCount));
  const nodes = [...concepts.values()].map(({ id, name, types }) => ({
    id,
    name,
    type: types[0],
    expanded: expanded.includes(id),
  }));
  const edges = [...links].map(([id, { subject, predicate, object, category, documentCount }]) => ({
    id,
    source: subject.id,
    target: object.id,
    predicate,
    category,
    weight: Math.sqrt(documentCount / most),
    label: `${VERBS[predicate].asserted} · ${documentCount}`,
  }));
  return [...nodes, ...edges].map((data) => ({ data }));
}

export function draw(graph: Core, drawing: Drawing, expanded: readonly string[]): void {
  const places = placesOf(graph);
  graph.elements().remove();
  graph.add(elementsOf(drawing, expanded));
  if (drawing.links.size > 0) arrange(graph, places);
  frame(graph);
}

/** Brings one concept or link forward and names its links. With none, only the spokes of one hub have room for names. */
export function emphasise(graph: Core, id: string | undefined): void {
  const all = graph.elements().removeClass('faded named chosen');
  const chosen = graph.getElementById(id ?? '');
  if (chosen.empty()) {
    if (graph.nodes('[?expanded]').length === 1 && graph.edges().length <= MOST_NAMED) graph.edges().addClass('named');
    return;
  }
  const near = chosen.nodes().closedNeighborhood().union(chosen).union(chosen.edges().connectedNodes());
  chosen.addClass('chosen');
  if (near.edges().length <= MOST_NAMED) near.addClass('named');
  all.difference(near).addClass('faded');
}
